package hsr.frames;

import hsr.harness.NamedView;
import hsr.io.ArrayFiles;
import hsr.io.Fingerprint;
import hsr.io.NpyArray;
import hsr.io.StoredArray;
import hsr.model.BadInputException;
import hsr.programs.Images;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Another renderer's ids and depths: each a file for each frame, or one array whose first axis runs over all frames.
 */
final class SavedImages implements AutoCloseable {
    /** A last axis up to this long may hold channels. */
    private static final int MOST_CHANNELS = 4;

    /** One frame's images. Of a batch, only these are held in memory. */
    record Opened(Images images, boolean idsAreInBatch) {
        List<String> fingerprints() {
            return Stream.of(images.ids(), images.depths())
                    .map(array -> array == null ? "" : Fingerprint.of(array))
                    .toList();
        }
    }

    private final @Nullable Path ids;
    private final @Nullable Path depths;
    private final boolean isAlone;

    /** The files that all frames share, by the usual name of their array in an archive. */
    private final Map<String, StoredArray> shared = new HashMap<>();

    /** For a frame that is judged alone, a file with one image will do as well as a batch. */
    SavedImages(@Nullable Path ids, @Nullable Path depths, boolean isAlone) {
        this.ids = ids;
        this.depths = depths;
        this.isAlone = isAlone;
    }

    Opened of(NamedView frame) {
        Images images = new Images(imageIn(ids, "ids", frame), imageIn(depths, "depth", frame));
        StoredArray allIds = shared.get("ids");
        return new Opened(images, allIds != null && isBatch(allIds.shape(), frame));
    }

    private @Nullable NpyArray imageIn(@Nullable Path path, String usualName, NamedView frame) {
        if (path == null) {
            return null;
        }
        if (FramePaths.varies(path)) {
            return ArrayFiles.read(FramePaths.of(path, frame.name()), usualName);
        }
        StoredArray array = shared.computeIfAbsent(usualName, name -> ArrayFiles.open(path, name));
        if (isBatch(array.shape(), frame)) {
            return array.item(frame.position());
        }
        if (!isAlone) {
            throw new BadInputException("the shape " + array.shapeText() + " is not that of a batch of " + frame.count()
                            + " images, one for each frame; put " + FramePaths.PLACEHOLDER
                            + " in the path, or name one --frame")
                    .in(array.source());
        }
        return array.whole();
    }

    private boolean isBatch(List<Integer> shape, NamedView frame) {
        return frame.count() > 1
                && shape.size() >= 3
                && shape.get(0) == frame.count()
                && !(isAlone && shape.size() == 3 && shape.get(2) <= MOST_CHANNELS);
    }

    @Override
    public void close() {
        shared.values().forEach(StoredArray::close);
    }
}
