//! Chooses processor features once per run, so that the default build is fast and runs anywhere.
#![allow(unsafe_code)]

/// A kind of processor.
pub(crate) trait Cpu: Copy {
    /// The position of the set bit that has `rank` set bits below it.
    fn nth_bit(self, word: u64, rank: u32) -> u32;

    /// Runs tuned work in a function of its own, so that it takes no registers from the caller's loop.
    fn apart<T>(self, work: impl FnOnce() -> T) -> T;
}

/// Work to compile once for each kind of processor. `run` and all that it calls in its inner loop
/// must be `#[inline(always)]`, or they are compiled for the baseline alone.
pub(crate) trait Tuned {
    type Output;
    fn run(self, cpu: impl Cpu) -> Self::Output;
}

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn nth_bit(self, mut word: u64, rank: u32) -> u32 {
        for _ in 0..rank {
            word &= word - 1;
        }
        word.trailing_zeros()
    }

    #[inline(never)]
    fn apart<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Whichever kind this processor is, for work that is called from tuned and untuned code alike.
#[derive(Clone, Copy)]
pub(crate) struct Detected {
    #[cfg(target_arch = "x86_64")]
    bmi2: Option<x86::Bmi2>,
}

impl Default for Detected {
    fn default() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            bmi2: x86::Bmi2::detect(),
        }
    }
}

impl Detected {
    /// As [`Cpu::apart`].
    #[inline(always)]
    pub fn apart<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = self.bmi2 {
            return cpu.apart(work);
        }
        Portable.apart(work)
    }
}

pub(crate) fn run_tuned<T: Tuned>(work: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Bmi2::detect() {
        return cpu.apart(
            #[inline(always)]
            || work.run(cpu),
        );
    }
    work.run(Portable)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::Cpu;

    /// Proof that this processor has the features which `apart` enables.
    #[derive(Clone, Copy)]
    pub struct Bmi2(());

    impl Bmi2 {
        pub fn detect() -> Option<Self> {
            let present = is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("avx2");
            present.then_some(Self(()))
        }
    }

    impl Cpu for Bmi2 {
        #[inline(always)]
        fn apart<T>(self, work: impl FnOnce() -> T) -> T {
            #[inline(never)]
            #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
            fn tuned<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: only `detect` makes a `Bmi2`, having seen these features.
            unsafe { tuned(work) }
        }

        #[inline(always)]
        fn nth_bit(self, word: u64, rank: u32) -> u32 {
            // SAFETY: as in `apart`.
            unsafe { std::arch::x86_64::_pdep_u64(1 << (rank % 64), word) }.trailing_zeros()
        }
    }
}
