mod naive;
mod repertoire;
mod search;
mod store;
mod trees;
