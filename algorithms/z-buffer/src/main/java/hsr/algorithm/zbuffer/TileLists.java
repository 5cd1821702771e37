package hsr.algorithm.zbuffer;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** For each tile, a list of depths that each come with a triangle and a place. One thread fills it. */
final class TileLists {
    private static final int ENTRIES_A_CHUNK = 128;

    /** A run of a list's entries. Chunks never grow, so nothing is copied. */
    static final class Chunk {
        private final long[] values = new long[2 * ENTRIES_A_CHUNK];
        int size;

        @Nullable
        Chunk next;

        double depth(int entry) {
            return Double.longBitsToDouble(values[2 * entry]);
        }

        int triangle(int entry) {
            return (int) (values[2 * entry + 1] >> Integer.SIZE);
        }

        int place(int entry) {
            return (int) values[2 * entry + 1];
        }
    }

    private final @Nullable Chunk[] firsts;
    private final @Nullable Chunk[] lasts;
    private final AtomicLong bytesLeft;
    private boolean isFull;

    /** Several may share the bytes. */
    TileLists(int tiles, AtomicLong bytesLeft) {
        firsts = new Chunk[tiles];
        lasts = new Chunk[tiles];
        this.bytesLeft = bytesLeft;
        isFull = bytesLeft.get() < 0;
    }

    void add(int tile, double depth, int triangle, int place) {
        Chunk chunk = lasts[tile];
        if (chunk == null || chunk.size == ENTRIES_A_CHUNK) {
            chunk = extend(tile, chunk);
        }
        int entry = chunk.size++;
        chunk.values[2 * entry + 1] = (long) triangle << Integer.SIZE | place;
        chunk.values[2 * entry] = Double.doubleToRawLongBits(depth);
    }

    private Chunk extend(int tile, @Nullable Chunk last) {
        Chunk chunk = new Chunk();
        isFull = bytesLeft.addAndGet(-2L * Long.BYTES * ENTRIES_A_CHUNK) < 0;
        if (last == null) {
            firsts[tile] = chunk;
        } else {
            last.next = chunk;
        }
        lasts[tile] = chunk;
        return chunk;
    }

    boolean isFull() {
        return isFull;
    }

    @Nullable
    Chunk first(int tile) {
        return firsts[tile];
    }
}
