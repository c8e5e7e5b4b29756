//! Turning a device's faults into errors, however wgpu and glyphon report them.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once, OnceLock};

use super::RenderError;

/// A device's first fault. It stays, since whatever was being made at the time is unsound.
#[derive(Clone, Default)]
pub struct Faults(Arc<OnceLock<RenderError>>);

thread_local! {
    /// Those of the device that this thread is working on, for the panic hook.
    static GUARDED: RefCell<Option<Faults>> = const { RefCell::new(None) };
}

impl Faults {
    /// wgpu reports faults to callbacks, and would panic if it had none.
    pub fn of(device: &wgpu::Device) -> Self {
        let faults = Self::default();
        let (losses, errors) = (faults.clone(), faults.clone());
        device.set_device_lost_callback(move |_, cause| losses.note(format!("it was lost: {cause}")));
        device.on_uncaptured_error(Arc::new(move |error| errors.note(error)));
        faults
    }

    fn note(&self, cause: impl ToString) {
        self.0.get_or_init(|| RenderError::device(cause));
    }

    pub fn check(&self) -> Result<(), RenderError> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }

    /// Does `work` on a sound device, and gives any fault in place of what came of it.
    ///
    /// glyphon panics if it cannot make a buffer, and wgpu if a device is lost while it waits. Both come
    /// after the fault is noted. A panic with no fault before it is a bug, and goes on as one.
    pub fn guard<T>(&self, work: impl FnOnce() -> Result<T, RenderError>) -> Result<T, RenderError> {
        self.check()?;
        let outcome = self.catch(work);
        self.check()?;
        outcome.unwrap_or_else(|bug| panic::resume_unwind(bug))
    }

    /// Catches any panic in `work`, and keeps it from being printed if it comes after a fault.
    fn catch<T>(&self, work: impl FnOnce() -> T) -> std::thread::Result<T> {
        hush_panics_after_a_fault();
        let outer = GUARDED.replace(Some(self.clone()));
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        GUARDED.set(outer);
        outcome
    }
}

/// wgpu panics in tidying up if a device fails while it is being opened. It has no callbacks yet, so any
/// panic in `open` is taken for that.
pub fn guard_opening<T>(open: impl FnOnce() -> Result<T, RenderError>) -> Result<T, RenderError> {
    const CAUSE: &str = "it could not be opened";
    let presumed = Faults::default();
    presumed.note(CAUSE);
    presumed.catch(open).unwrap_or_else(|_| Err(RenderError::device(CAUSE)))
}

fn hush_panics_after_a_fault() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let has_failed = GUARDED
                .try_with(|faults| faults.borrow().as_ref().is_some_and(|faults| faults.check().is_err()));
            if has_failed != Ok(true) {
                report(panic);
            }
        }));
    });
}

/// Lets go of a texture that will not be shown, even if its device is lost.
///
/// When wgpu 30 drops such a texture in the usual way, the surface keeps it, and later panics in being
/// dropped itself. Only while a thread unwinds does it take the way that works on a lost device.
pub fn abandon(texture: wgpu::SurfaceTexture) {
    if cfg!(panic = "abort") {
        return std::mem::forget(texture);
    }
    drop(panic::catch_unwind(AssertUnwindSafe(move || {
        let _dropped_in_unwinding = texture;
        panic::resume_unwind(Box::new(()))
    })));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_after_a_fault_is_that_fault_and_no_more_work_is_done() {
        let faults = Faults::default();
        let failing = || -> Result<(), RenderError> {
            faults.note("first");
            faults.note("second");
            panic!("no buffer")
        };
        assert_eq!(faults.guard(failing), Err(RenderError::device("first")));
        let mut has_worked = false;
        let more = faults.guard(|| {
            has_worked = true;
            Ok(())
        });
        assert_eq!((more, has_worked), (Err(RenderError::device("first")), false));
    }

    #[test]
    #[should_panic(expected = "a bug")]
    fn a_panic_on_a_sound_device_is_not_hidden() {
        Faults::default().guard::<()>(|| panic!("a bug")).ok();
    }
}
