//! Takes out the text-drawing code that the site's two fonts can never reach.
//!
//! egui can draw any font, and the linker cannot know that only two plain TrueType ones will come. A function that is
//! pruned traps if it is called after all, so a browser test draws text of many scripts.

use walrus::{FunctionKind, Module};

/// How the functions' names begin.
const UNREACHED: &[&str] = &[
    // A glyph is one outline, filled with plain white: no gradient, image, stroke, clip or blending.
    "vello_cpu::fine::Fine<S,T>::indexed_fill",
    "vello_cpu::fine::common::gradient::",
    "vello_cpu::fine::common::image::",
    "vello_cpu::fine::lowp::gradient::",
    "vello_cpu::fine::lowp::image::",
    "vello_cpu::fine::lowp::blend::",
    "vello_cpu::fine::highp::blend::",
    "peniko::blend::BlendMode as vello_cpu::",
    "vello_common::clip::ClipContext::push_clip_path",
    "kurbo::offset::",
    "kurbo::stroke::",
    // The fonts have none of Apple's tables, and no PostScript, coloured, bitmap or variable glyphs.
    "harfrust::aat::morx::apply_",
    "harfrust::aat::map::AatMapBuilder::compile",
    "read_fonts::ps::",
    "skrifa::outline::cff::",
    "read_fonts::model::glyph::color::traversal::",
    "read_fonts::tables::bitmap::",
    "read_fonts::tables::gvar::deltas::",
    "read_fonts::tables::variations::TupleVariation",
    "read_fonts::model::glyph::outline::varc::Outlines::draw_glyph",
    "skrifa::outline::varc::Outlines::draw_glyph",
    // The game turns hinting off in a browser.
    "skrifa::outline::autohint::",
    "skrifa::outline::hint::HintingInstance::reconfigure",
    "skrifa::outline::glyf::hint::engine::",
];

/// The compiler merges functions that come out the same, so the name of a short one says little about who calls it.
const FEWEST_INSTRUCTIONS: u64 = 100;

pub fn prune(module: &mut Module) {
    for start in UNREACHED {
        let mut is_found = false;
        for function in module.funcs.iter_mut() {
            let is_named = function.name.as_ref().is_some_and(|name| name.trim_start_matches('<').starts_with(start));
            if let FunctionKind::Local(body) = &mut function.kind
                && is_named
                && body.size() >= FEWEST_INSTRUCTIONS
            {
                let mut instructions = body.builder_mut().func_body();
                instructions.instrs_mut().clear();
                instructions.unreachable();
                is_found = true;
            }
        }
        // Another compiler may name or inline functions differently, which only costs size.
        if !is_found {
            eprintln!("warning: there is nothing to prune under `{start}`");
        }
    }
    walrus::passes::gc::run(module);
}
