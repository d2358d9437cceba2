//! The game after any number of a match's actions, in little time and memory. Undo, replay and review all use it.
//!
//! With undo, the games of a match form a tree: each move grows from the game that it was made in. A few of them are
//! kept whole, as checkpoints, and any other is reached by replaying from the checkpoint above it.

use super::{Game, Timed};

/// Every game lies fewer than this many moves below a checkpoint.
pub(super) const MAX_MOVES_FROM_CHECKPOINT: usize = 128;
const SPACING: usize = MAX_MOVES_FROM_CHECKPOINT / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
enum TreeNode {
    Checkpoint(Box<Game>),
    /// The last action was a move or an input, made in the game of this node.
    MovedFrom(usize),
    /// The last action was an undo, a redo, a hint or a rival's move, which left the game of this node.
    SameAs(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Checkpoints {
    /// The nodes are the games after this many actions, after one more, and so on.
    first: usize,
    nodes: Vec<TreeNode>,
    has_branches: bool,
}

impl Checkpoints {
    pub(super) fn starting_at(actions: usize, game: &Game) -> Self {
        Self { first: actions, nodes: vec![TreeNode::Checkpoint(Box::new(game.clone()))], has_branches: false }
    }

    /// Notes an action that has gone back to the game of an earlier node.
    pub(super) fn push_return(&mut self, node: usize) {
        self.nodes.push(TreeNode::SameAs(node));
        self.has_branches = true;
    }

    /// Notes the move at the end of `log`, which led from the game of `parent` to `game`.
    pub(super) fn push_move(&mut self, parent: usize, game: &Game, log: &[Timed]) {
        self.nodes.push(TreeNode::MovedFrom(parent));
        if !self.has_branches {
            if log.len().is_multiple_of(SPACING) {
                self.nodes[log.len() - self.first] = TreeNode::Checkpoint(Box::new(game.clone()));
            }
        } else if let Some(halfway) = self.ancestor(log.len(), SPACING)
            && self.ancestor(halfway, SPACING).is_some()
        {
            // A checkpoint at the new node itself would serve none of its siblings, and each would need its own.
            self.nodes[halfway - self.first] =
                TreeNode::Checkpoint(Box::new(self.replay_to(halfway, log, &mut |_| {})));
        }
    }

    /// The game of a node. `visit` sees each game on the way, from the checkpoint to the node, both included.
    pub(super) fn replay_to(&self, node: usize, log: &[Timed], visit: &mut dyn FnMut(&Game)) -> Game {
        let game = match self.nodes[node - self.first] {
            TreeNode::Checkpoint(ref game) => Game::clone(game),
            TreeNode::SameAs(earlier) => return self.replay_to(earlier, log, visit),
            TreeNode::MovedFrom(parent) => {
                let Timed { at_ms, action } = log[node - 1];
                let mut game = self.replay_to(parent, log, visit);
                game.advance_to(at_ms);
                game.apply(action).expect("the action was accepted in this same game before");
                game
            }
        };
        visit(&game);
        game
    }

    /// The node `moves` moves above `node`; `None` if a checkpoint lies nearer than that.
    fn ancestor(&self, node: usize, moves: usize) -> Option<usize> {
        (0..moves).try_fold(node, |node, _| {
            if let TreeNode::MovedFrom(parent) = self.nodes[node - self.first] { Some(parent) } else { None }
        })
    }

    #[cfg(test)]
    pub(super) fn count(&self) -> usize {
        self.nodes.iter().filter(|node| matches!(node, TreeNode::Checkpoint(_))).count()
    }
}
