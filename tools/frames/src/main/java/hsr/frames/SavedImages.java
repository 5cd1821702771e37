package hsr.frames;

import hsr.harness.NamedView;
import hsr.io.ArrayFiles;
import hsr.io.Fingerprint;
import hsr.io.NpyArray;
import hsr.io.StoredArray;
import hsr.model.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Another renderer's ids, or its depths: a file for each frame, or one array whose first axis runs over all frames. */
public final class SavedImages implements AutoCloseable {
    /** A last axis up to this long may hold channels. */
    private static final int MOST_CHANNELS = 4;

    /** One frame's image. Its fingerprint is of that image alone, and is worked out when it is asked for. */
    public record Image(NpyArray array, boolean isInBatch, Supplier<String> fingerprint) {}

    private final Path path;
    private final String usualName;
    private @Nullable StoredArray shared;

    /** The usual name is that of the array in an archive. */
    public SavedImages(Path path, String usualName) {
        this.path = path;
        this.usualName = usualName;
    }

    /**
     * For a frame that is judged alone, a file with one image will do as well as a batch. Of a batch, only this frame
     * is held in memory.
     */
    public Image of(NamedView frame, boolean isAlone) {
        if (FramePaths.varies(path)) {
            return imageOf(ArrayFiles.read(FramePaths.of(path, frame.name()), usualName), false);
        }
        if (shared == null) {
            shared = ArrayFiles.open(path, usualName);
        }
        StoredArray array = shared;
        List<Integer> shape = array.shape();
        boolean isBatch = frame.count() > 1
                && shape.size() >= 3
                && shape.get(0) == frame.count()
                && !(isAlone && shape.size() == 3 && shape.get(2) <= MOST_CHANNELS);
        if (!isBatch && !isAlone) {
            throw new BadInputException("the shape " + array.shapeText() + " is not that of a batch of " + frame.count()
                            + " images, one for each frame; put " + FramePaths.PLACEHOLDER
                            + " in the path, or name one --frame")
                    .in(array.source());
        }
        return imageOf(isBatch ? array.item(frame.position()) : array.whole(), isBatch);
    }

    private static Image imageOf(NpyArray array, boolean isInBatch) {
        return new Image(array, isInBatch, () -> Fingerprint.of(array));
    }

    @Override
    public void close() {
        if (shared != null) {
            shared.close();
            shared = null;
        }
    }
}
