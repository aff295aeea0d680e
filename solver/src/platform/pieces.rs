use super::{CHUNK, Chunk};

/// In a pick, the high bit says that the lane takes nothing.
const NOTHING: u8 = 0x80;

/// A shuffle, cut into pieces that each fill a vector of `LANES` from a vector or two of `SOURCE`.
pub struct Pieces<const LANES: usize, const SOURCE: usize> {
    picks: Vec<Picks<LANES>>,
    places: Vec<Place>,
    /// How many chunks of the tile the pieces reach.
    tile_chunks: u8,
    /// The same for the source.
    source_chunks: u8,
}

/// The bytes at which the vector that a piece fills starts, and its first and last source.
#[derive(Clone, Copy)]
struct Place {
    to: u16,
    first: u16,
    last: u16,
}

/// A piece that is being put together. Its places count whole vectors.
struct Piece<const LANES: usize> {
    /// How many pieces fill the same vector before it.
    nth: usize,
    to: usize,
    first: usize,
    last: usize,
    picks: Picks<LANES>,
}

#[repr(align(32))]
struct Picks<const LANES: usize>([u8; LANES]);

impl<const LANES: usize, const SOURCE: usize> Pieces<LANES, SOURCE> {
    /// Each piece picks from up to so many neighbouring `sources`.
    pub fn new(mut pairs: Vec<(u16, u16)>, sources: usize) -> Self {
        let vector = |to: u16| usize::from(to) / LANES;
        pairs.sort_unstable_by_key(|&(to, from)| (vector(to), from));
        let mut pieces = Vec::new();
        for pairs in pairs.chunk_by(|a, b| vector(a.0) == vector(b.0)) {
            pieces.extend(Self::of_one_vector(pairs, sources));
        }
        // The vectors take turns, so that no piece waits for the write just before it.
        pieces.sort_by_key(|piece| piece.nth);

        let place = |piece: &Piece<LANES>| Place {
            to: (piece.to * LANES) as u16,
            first: (piece.first * SOURCE) as u16,
            last: (piece.last * SOURCE) as u16,
        };
        let places: Vec<Place> = pieces.iter().map(place).collect();
        let mut picks = Vec::with_capacity(pieces.len());
        picks.extend(pieces.into_iter().map(|piece| piece.picks));
        let chunks_up_to = |start: u16| (start / CHUNK as u16 + 1) as u8;
        let tile_chunks = places.iter().map(|place| chunks_up_to(place.to)).max().unwrap_or(0);
        let source_chunks = places.iter().map(|place| chunks_up_to(place.last)).max().unwrap_or(0);
        Pieces { picks, places, tile_chunks, source_chunks }
    }

    /// Puts each of `pairs`, which are in the order of their sources, in the first piece with room.
    fn of_one_vector(pairs: &[(u16, u16)], sources: usize) -> Vec<Piece<LANES>> {
        let mut pieces: Vec<Piece<LANES>> = Vec::new();
        for &(to, from) in pairs {
            let to = usize::from(to);
            let from = usize::from(from);
            let lane = to % LANES;
            let source = from / SOURCE;
            let has_room = |piece: &Piece<LANES>| {
                source < piece.first + sources && piece.picks.0[lane] == NOTHING
            };
            let nth = pieces.iter().position(has_room).unwrap_or(pieces.len());
            if nth == pieces.len() {
                let picks = Picks([NOTHING; LANES]);
                pieces.push(Piece { nth, to: to / LANES, first: source, last: source, picks });
            }
            let piece = &mut pieces[nth];
            piece.last = source;
            piece.picks.0[lane] = (from - piece.first * SOURCE) as u8;
        }
        pieces
    }

    /// Gives `fill` each piece's vector, its sources and its picks.
    #[inline(always)]
    pub fn each(
        &self,
        tile: &mut [Chunk],
        source: &[Chunk],
        mut fill: impl FnMut(&mut [u8; LANES], [&[u8; SOURCE]; 2], &[u8; LANES]),
    ) {
        let tile = tile[..self.tile_chunks.into()].as_mut_ptr().cast::<u8>();
        let source = source[..self.source_chunks.into()].as_ptr().cast::<u8>();
        for (&Place { to, first, last }, picks) in self.places.iter().zip(&self.picks) {
            // SAFETY: no vector lies across two chunks, and the slices above cover every place.
            let (lanes, sources) = unsafe {
                let sources = [first, last].map(|start| &*source.add(start.into()).cast());
                (&mut *tile.add(to.into()).cast(), sources)
            };
            fill(lanes, sources, &picks.0);
        }
    }
}
