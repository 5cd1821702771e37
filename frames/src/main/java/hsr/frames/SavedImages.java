package hsr.frames;

import hsr.harness.NamedView;
import hsr.io.ArrayFiles;
import hsr.io.NpyArray;
import hsr.model.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Another renderer's ids, or its depths: a file for each frame, or one array whose first axis runs over all frames. */
public final class SavedImages {
    /** A last axis up to this long may hold channels. */
    private static final int MOST_CHANNELS = 4;

    /** One frame's image. Its fingerprint is of the whole file, and is worked out when it is asked for. */
    public record Image(NpyArray array, boolean isInBatch, Supplier<String> fingerprint) {}

    private final Path path;
    private final String usualName;
    private @Nullable NpyArray shared;
    private @Nullable String sharedFingerprint;

    /** The usual name is that of the array in an archive. */
    public SavedImages(Path path, String usualName) {
        this.path = path;
        this.usualName = usualName;
    }

    /** For a frame that is judged alone, a file with one image will do as well as a batch. */
    public Image of(NamedView frame, boolean isAlone) {
        if (FramePaths.varies(path)) {
            NpyArray own = ArrayFiles.read(FramePaths.of(path, frame.name()), usualName);
            return new Image(own, false, () -> Fingerprint.of(own));
        }
        NpyArray array = shared();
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
        return new Image(isBatch ? array.item(frame.position()) : array, isBatch, this::sharedFingerprint);
    }

    private NpyArray shared() {
        if (shared == null) {
            shared = ArrayFiles.read(path, usualName);
        }
        return shared;
    }

    private String sharedFingerprint() {
        if (sharedFingerprint == null) {
            sharedFingerprint = Fingerprint.of(shared());
        }
        return sharedFingerprint;
    }
}
