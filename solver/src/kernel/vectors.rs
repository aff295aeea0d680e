use super::instructions::Instructions;
use crate::error::SolveError;
use crate::platform::{Avx2, Avx512, Cpu};

/// The widest vectors that may be used, for plain loops that the compiler makes use of them in.
#[derive(Clone, Copy)]
pub enum Vectors {
    Portable,
    Avx2(Avx2),
    Avx512(Avx512),
}

impl Vectors {
    pub fn chosen() -> Result<Vectors, SolveError> {
        let avx2 = Avx2::detect().map_or(Vectors::Portable, Vectors::Avx2);
        Ok(match Instructions::chosen()? {
            Instructions::Portable => Vectors::Portable,
            Instructions::Avx2 => avx2,
            Instructions::Tuned => Avx512::detect().map_or(avx2, Vectors::Avx512),
        })
    }

    /// Runs `work`, which must be inlined.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            Vectors::Portable => work(),
            Vectors::Avx2(cpu) => cpu.run(work),
            Vectors::Avx512(cpu) => cpu.run(work),
        }
    }
}
