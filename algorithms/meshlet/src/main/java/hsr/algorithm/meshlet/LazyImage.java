package hsr.algorithm.meshlet;

import hsr.model.IdImage;
import hsr.model.View;
import org.jspecify.annotations.Nullable;

/** A frame's image, made by the first thread that needs it. The others draw while its memory is cleared. */
final class LazyImage {
    private final View view;
    private @Nullable IdImage image;

    LazyImage(View view) {
        this.view = view;
    }

    synchronized IdImage get() {
        if (image == null) {
            image = new IdImage(view);
        }
        return image;
    }
}
