use std::env;

use crate::error::SolveError;
use crate::platform::{Tuned, has_fast_bit_packing};

/// Which of the solver's two kernels runs. They give the same tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Instructions {
    /// For any processor.
    Portable,
    /// For x86-64 with AVX2 and BMI2.
    Tuned,
}

impl Instructions {
    /// What a solve uses: the kernel that the environment variable `MORRIS_KERNEL` names, which is
    /// `portable` or `tuned`, or else the faster one on this processor.
    ///
    /// # Errors
    ///
    /// The variable names no kernel, or one that this processor cannot run.
    pub fn chosen() -> Result<Instructions, SolveError> {
        let name = env::var_os("MORRIS_KERNEL").unwrap_or_default();
        let can_tune = Tuned::detect().is_some();
        match name.to_string_lossy().trim().to_ascii_lowercase().as_str() {
            "" if can_tune && has_fast_bit_packing() => Ok(Instructions::Tuned),
            "" | "portable" => Ok(Instructions::Portable),
            "tuned" if can_tune => Ok(Instructions::Tuned),
            "tuned" => Err(SolveError::NoTunedKernel),
            other => Err(SolveError::UnknownKernel(morris::text::excerpt(other))),
        }
    }
}
