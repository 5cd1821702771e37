package hsr.io.read;

import hsr.model.FaceStyle;
import org.jspecify.annotations.Nullable;

/** Lets faces of equal style share one object, mostly, in a fixed amount of memory. */
public final class SharedStyles {
    private final @Nullable FaceStyle[] recent = new FaceStyle[4093];

    public FaceStyle share(FaceStyle style) {
        int slot = Math.floorMod(style.colour(), recent.length);
        FaceStyle known = recent[slot];
        if (known != null && known.colour() == style.colour() && known.equals(style)) {
            return known;
        }
        recent[slot] = style;
        return style;
    }
}
