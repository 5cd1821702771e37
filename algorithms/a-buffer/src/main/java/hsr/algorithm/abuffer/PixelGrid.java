package hsr.algorithm.abuffer;

import hsr.model.View;

/** How samples group into pixels, and pixels into tiles. Bit {@code row · across + column} of a mask is one sample. */
public record PixelGrid(int across, int down) {
    /** A tile is this many pixels each way. */
    public static final int TILE_SIDE = 32;

    static PixelGrid of(View view) {
        int across = Math.min(view.samplesAcross(), Integer.SIZE);
        return new PixelGrid(across, Math.min(view.samplesDown(), Integer.SIZE / across));
    }

    int tileColumns() {
        return TILE_SIDE * across;
    }

    int tileRows() {
        return TILE_SIDE * down;
    }

    public int wholeMask() {
        return -1 >>> (Integer.SIZE - across * down);
    }

    /** The samples in one of a pixel's rows, from column {@code from} up to {@code to}. */
    int mask(int row, int from, int to) {
        return (int) ((1L << to) - (1L << from)) << (row * across);
    }
}
