//! The boundary between the `tugline` crate and its npm package, and nothing else.

#![cfg_attr(target_arch = "wasm32", no_std)]

extern crate alloc;

#[cfg(feature = "cord")]
mod cord;
#[cfg(feature = "rope")]
mod rope;
#[cfg(feature = "lamp")]
mod shade;

/// What `std` would provide, at a fraction of its size.
#[cfg(target_arch = "wasm32")]
mod runtime {
    #[cfg(feature = "rope")]
    #[global_allocator]
    static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

    // A page has few cords, so a free list will do, at a tenth of the size.
    // SAFETY: the module is built without shared memory, so an instance has one thread.
    #[cfg(not(feature = "rope"))]
    #[global_allocator]
    static ALLOCATOR: lol_alloc::AssumeSingleThreaded<lol_alloc::FreeListAllocator> =
        unsafe { lol_alloc::AssumeSingleThreaded::new(lol_alloc::FreeListAllocator::new()) };

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        core::arch::wasm32::unreachable()
    }
}
