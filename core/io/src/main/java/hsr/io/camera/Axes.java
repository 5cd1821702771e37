package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.model.BadInputException;
import hsr.model.Vector3;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Where a camera's x, y and z point, by three of the letters for right, left, down, up, forward and back. */
record Axes(String letters) {
    static final Axes OPENCV = new Axes("RDF");
    static final Axes OPENGL = new Axes("RUB");

    private static final Map<String, String> NAMES =
            Map.of("OPENCV", "RDF", "COLMAP", "RDF", "OPENGL", "RUB", "BLENDER", "RUB", "PYTORCH3D", "LUF");
    private static final Pattern LETTERS = Pattern.compile("(?=.*[RL])(?=.*[DU])(?=.*[FB])...");

    static Axes named(String name) {
        String word = name.toUpperCase(Locale.ROOT);
        if (!NAMES.containsKey(word) && !LETTERS.matcher(word).matches()) {
            throw new BadInputException(FileFaults.quote(name) + " is not opencv, colmap, opengl, blender or pytorch3d,"
                    + " nor three letters such as RDF, for x right, y down and z forward");
        }
        return new Axes(NAMES.getOrDefault(word, word));
    }

    /** From a matrix that takes a camera with these axes to the world. */
    Pose poseOf(Affine cameraToWorld) {
        List<Vector3> columns = List.of(cameraToWorld.x(), cameraToWorld.y(), cameraToWorld.z());
        return Pose.placed(
                along(columns, 'R', 'L'), along(columns, 'D', 'U'), along(columns, 'F', 'B'), cameraToWorld.shift());
    }

    private Vector3 along(List<Vector3> columns, char direction, char opposite) {
        return letters.indexOf(direction) >= 0
                ? columns.get(letters.indexOf(direction))
                : columns.get(letters.indexOf(opposite)).times(-1);
    }
}
