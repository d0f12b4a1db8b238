//! Parts of a screen that depend on facts which change now and then.

use crate::language::generation;
use bevy::prelude::*;

/// The facts that a node's children were built from, and the language's generation then.
#[derive(Component)]
struct Shown<Facts>(Facts, u32);

pub trait Show {
    /// Builds the node's children again, unless they were built from these same facts in the same words.
    fn show<Facts: PartialEq + Send + Sync + 'static>(
        &mut self,
        facts: Facts,
        build: fn(&Facts, &mut ChildSpawner),
    );
}

impl Show for EntityCommands<'_> {
    fn show<Facts: PartialEq + Send + Sync + 'static>(
        &mut self,
        facts: Facts,
        build: fn(&Facts, &mut ChildSpawner),
    ) {
        self.queue(move |mut node: EntityWorldMut| {
            if node.get::<Shown<Facts>>().is_none_or(|shown| shown.0 != facts || shown.1 != generation()) {
                node.despawn_children()
                    .with_children(|parent| build(&facts, parent))
                    .insert(Shown(facts, generation()));
            }
        });
    }
}
