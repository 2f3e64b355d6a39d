//! Chooses processor features once per run, so that the default build is fast and runs anywhere.
#![allow(unsafe_code)]

/// The one operation that the compiler cannot speed up by itself.
pub(crate) trait Cpu: Copy {
    /// The position of the set bit that has `rank` set bits below it.
    fn nth_bit(self, word: u64, rank: u32) -> u32;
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
}

pub(crate) fn run_tuned<T: Tuned>(work: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Bmi2::detect() {
        return cpu.run(work);
    }
    work.run(Portable)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Cpu, Tuned};

    /// Proof that this processor has the features which `run` enables.
    #[derive(Clone, Copy)]
    pub struct Bmi2(());

    impl Bmi2 {
        pub fn detect() -> Option<Self> {
            let present = is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2");
            present.then_some(Self(()))
        }

        pub fn run<T: Tuned>(self, work: T) -> T::Output {
            #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
            fn tuned<T: Tuned>(work: T, cpu: Bmi2) -> T::Output {
                work.run(cpu)
            }
            // SAFETY: only `detect` makes a `Bmi2`, having seen these features.
            unsafe { tuned(work, self) }
        }
    }

    impl Cpu for Bmi2 {
        #[inline(always)]
        fn nth_bit(self, word: u64, rank: u32) -> u32 {
            // SAFETY: as in `run`.
            unsafe { std::arch::x86_64::_pdep_u64(1 << (rank % 64), word) }.trailing_zeros()
        }
    }
}
