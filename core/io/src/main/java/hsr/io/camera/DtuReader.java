package hsr.io.camera;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hsr.io.ArrayFiles;
import hsr.io.JsonField;
import hsr.model.BadInputException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads DTU's {@code cameras.npz}, as IDR and NeuS have it. Each {@code world_mat} takes the world to pixels. */
final class DtuReader {
    static final Pattern DATA_FOLDERS = Pattern.compile("images?|masks?");

    private static final String PROJECTION = "world_mat_";

    /** The first takes pixels on to the range from -1 to 1. */
    private static final Pattern HARMLESS = Pattern.compile("(cameramat(inv)?|scalemat(inv)?|worldmatinv)\\d+");

    /** An array that is longer than this is no camera's matrix. */
    private static final int MOST_BYTES = 1 << 12;

    private DtuReader() {}

    /** The arrays as one object, so that their names are accounted for like any keys. */
    static JsonField open(Path file) {
        ObjectNode arrays = JsonNodeFactory.instance.objectNode();
        ArrayFiles.smallArraysIn(file, MOST_BYTES).forEach((name, small) -> {
            // One that was not read cannot pass for zeros.
            arrays.put(name, true);
            small.ifPresent(array -> IntStream.range(0, array.shape().stream().reduce(1, (a, b) -> a * b))
                    .mapToDouble(array::get)
                    .forEach(arrays.putArray(name)::add));
        });
        return new JsonField(arrays, "");
    }

    static List<CameraFrame> read(Keys arrays) {
        List<CameraFrame> frames = arrays.object().keys().stream()
                .filter(name -> name.matches(PROJECTION + "\\d{1,9}"))
                .map(name -> name.substring(PROJECTION.length()))
                .sorted(Comparator.comparing(Integer::valueOf))
                .map(number -> CameraFrame.read(number, () -> camera(arrays.get(PROJECTION + number))))
                .toList();
        if (frames.isEmpty()) {
            throw new BadInputException("it has no array " + PROJECTION + "0, so it is not DTU's cameras.npz");
        }
        arrays.accountForRest(HARMLESS);
        JsonField scale = arrays.get("scale_mat_" + frames.get(0).name());
        if (scale.exists()
                && !scale.placing(() -> Affine.ofRows(CameraText.numbersIn(scale)))
                        .isIdentity()) {
            arrays.notes()
                    .add("the mesh is taken to be in the world of world_mat. Multiply one that is in the unit sphere"
                            + " by scale_mat first");
        }
        return frames;
    }

    private static Calibration camera(JsonField field) {
        double[] rows = CameraText.poseNumbersIn(field);
        ProjectionMatrix p = field.placing(() -> ProjectionMatrix.of(Affine.ofRows(rows)));
        // Other projects keep only a pose under this name, which has a focal length of 1.
        field.require(p.fx() > 2, "a projection to pixels, not a pose alone");
        return Calibration.of(null, Intrinsics.of(p.k(), 0, Lens.NONE), p.pose());
    }
}
