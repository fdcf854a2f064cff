//! Data that clones have in common until one of them changes it.

#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) use alloc::boxed::Box as Shared;
#[cfg(target_has_atomic = "ptr")]
pub(crate) use alloc::sync::Arc as Shared;

/// Makes it the caller's own, to be changed.
pub(crate) fn unshare<T: Clone>(shared: &mut Shared<T>) -> &mut T {
    #[cfg(target_has_atomic = "ptr")]
    return Shared::make_mut(shared);
    // The smallest processors cannot count atomically, so there each clone has a copy.
    #[cfg(not(target_has_atomic = "ptr"))]
    return shared;
}
