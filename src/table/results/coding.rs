use super::coverage::Coverage;
use crate::table::fields::Fields;

/// What the directory adds about a slice of results: enough to know what to fetch for a position
/// before anything of the slice has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coding {
    /// The positions that are stored.
    pub coverage: Coverage,
    /// Only the last block has fewer rows.
    pub(crate) block_rows: u16,
    /// The length of the deflated net, with its checksum.
    pub(crate) net_bytes: u16,
    /// A checksum of the net and every block, which seeds all the checksums in the body.
    pub(crate) build: u32,
}

impl Coding {
    pub(crate) const BYTES: usize = Coverage::BYTES + 8;

    pub(crate) fn read(fields: &mut Fields) -> Coding {
        Coding {
            coverage: Coverage::read(fields),
            block_rows: fields.number(2) as u16,
            net_bytes: fields.number(2) as u16,
            build: fields.number(4) as u32,
        }
    }

    pub(crate) fn write(&self, out: &mut Vec<u8>) {
        self.coverage.write(out);
        out.extend(self.block_rows.to_le_bytes());
        out.extend(self.net_bytes.to_le_bytes());
        out.extend(self.build.to_le_bytes());
    }
}

impl From<Coverage> for Coding {
    /// That of a slice that is still to be cut into blocks.
    fn from(coverage: Coverage) -> Coding {
        Coding { coverage, ..Coding::default() }
    }
}
