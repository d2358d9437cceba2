//! Named counts of a board's features, which are all that an evaluation sees of it.

/// A struct of named integers that can also be read as an array, in the order of a network's file.
macro_rules! counts {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub(super) struct $name {
            $($(#[$field_doc])* pub $field: i32,)*
        }

        impl $name {
            pub(super) const NAMES: &[&str] = &[$(stringify!($field),)*];

            /// The fields, in order.
            #[inline(always)]
            pub(super) fn values(&self) -> [i32; Self::NAMES.len()] {
                [$(self.$field,)*]
            }
        }
    };
}

pub(super) use counts;

/// All that a network's file weighs in one position. Tuning learns from these.
#[derive(Clone, Debug)]
pub struct Features {
    /// The inputs of each use of the network: one for the whole board, or one for each row.
    pub inputs: Vec<Vec<i32>>,
    /// The counts that have a plain weight each.
    pub linear: Vec<i32>,
}

/// The names of [`Features`], in the same order.
#[derive(Clone, Debug)]
pub struct FeatureNames {
    /// The names of the inputs of one use of the network.
    pub inputs: Vec<&'static str>,
    /// The names of the counts that have a plain weight each.
    pub linear: Vec<String>,
}
