package hsr.io;

import hsr.model.IdImage;

/** A steady colour for each id, light enough for dark marks to stand out on it. */
public final class IdColours {
    /** Okabe and Ito's, lightened. */
    private static final int[] FIRST = {0x8FCEF1, 0xF0C05A, 0x5FC4A8, 0xF5EE8C, 0xDEA8C6, 0x669FD0, 0xE69A66, 0xB4B4B4};

    private IdColours() {}

    /** As {@code 0xRRGGBB}; white for {@link IdImage#NOTHING}. */
    public static int of(int id) {
        if (id < FIRST.length) {
            return id == IdImage.NOTHING ? 0xFFFFFF : FIRST[id];
        }
        // Steps of unrelated irrational sizes keep neighbouring ids far apart.
        return channel(id * 0.8191725134) << 16 | channel(id * 0.6710436067) << 8 | channel(id * 0.5497004779);
    }

    /** As {@code #rrggbb}. */
    public static String inCss(int id) {
        return Text.format("#%06x", of(id));
    }

    private static int channel(double turns) {
        return 116 + (int) (132 * (turns % 1));
    }
}
