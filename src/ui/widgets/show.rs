//! Parts of a screen that depend on facts which change now and then.

use bevy::prelude::*;

/// The facts that a node's children were built from.
#[derive(Component)]
struct Shown<Facts>(Facts);

pub trait Show {
    /// Builds the node's children again, unless they were built from these same facts.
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
            if node.get::<Shown<Facts>>().is_none_or(|shown| shown.0 != facts) {
                node.despawn_children().with_children(|parent| build(&facts, parent)).insert(Shown(facts));
            }
        });
    }
}
