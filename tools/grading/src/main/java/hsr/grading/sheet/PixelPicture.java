package hsr.grading.sheet;

import hsr.checking.mistakes.ScreenFace;
import hsr.grading.pack.Exercise;
import hsr.io.Element;
import hsr.io.IdColours;
import hsr.io.Text;
import hsr.model.IdImage;
import hsr.model.Vector3;
import java.util.Map;
import java.util.TreeMap;

/** An id image as SVG: a square for each pixel, a dot on its centre, and the triangles' edges over them. */
final class PixelPicture {
    /** The w at which an edge that runs behind the eye is cut off, as a share of its other end's. */
    private static final double NEAR_THE_EYE = 1e-3;

    /** In a larger image, marks on single pixels could not be seen, and would take megabytes. */
    private static final int MOST_PIXELS_MARKED = 64 * 64;

    private PixelPicture() {}

    /** Pixels that are not the answer's get a cross, or in a large image a line through them. */
    static Element of(Exercise exercise, IdImage image, String label) {
        Map<Integer, StringBuilder> squares = new TreeMap<>();
        StringBuilder centres = new StringBuilder();
        StringBuilder crosses = new StringBuilder();
        boolean isSmall = image.columns() * image.rows() <= MOST_PIXELS_MARKED;
        IdImage answer = exercise.answer();
        for (int row = 0; row < image.rows(); row++) {
            for (int column = 0, run; column < image.columns(); column += run) {
                int id = image.get(column, row);
                int right = answer.get(column, row);
                run = 1;
                while (!isSmall
                        && column + run < image.columns()
                        && image.get(column + run, row) == id
                        && answer.get(column + run, row) == right) {
                    run++;
                }
                String place = "M" + column + " " + row;
                squares.computeIfAbsent(id, any -> new StringBuilder())
                        .append(place + "m-.5-.5h" + run + "v1h-" + run + "z");
                centres.append(isSmall ? place + "h0" : "");
                if (id != right) {
                    crosses.append(place + (isSmall ? "m-.3-.3l.6.6m0-.6l-.6.6" : "h" + (run - 1)));
                }
            }
        }
        squares.remove(IdImage.NOTHING);
        return new Element(
                        "svg",
                        "viewBox",
                        "-.5 -.5 " + image.columns() + " " + image.rows(),
                        "preserveAspectRatio",
                        "none",
                        "role",
                        "img",
                        "aria-label",
                        label)
                .withAll(squares.entrySet().stream()
                        .map(ofId -> new Element("path", "d", ofId.getValue(), "fill", IdColours.inCss(ofId.getKey()))
                                .with(new Element("title").with("triangle " + ofId.getKey()))))
                .with(
                        new Element("path", "class", "centres", "d", centres),
                        new Element("path", "class", "edges", "d", edgesOf(exercise)),
                        new Element("path", "class", isSmall ? "crosses" : "crosses runs", "d", crosses));
    }

    private static String edgesOf(Exercise exercise) {
        StringBuilder path = new StringBuilder();
        for (ScreenFace face : ScreenFace.allOf(exercise.scene(), exercise.view())) {
            for (int k = 0; k < 3; k++) {
                Vector3 from = face.corners().get(k);
                Vector3 to = face.corners().get((k + 1) % 3);
                if (from.z() > 0 || to.z() > 0) {
                    path.append("M").append(placeOf(from, to)).append("L").append(placeOf(to, from));
                }
            }
        }
        return path.toString();
    }

    private static String placeOf(Vector3 end, Vector3 otherEnd) {
        Vector3 seen = end.z() > 0
                ? end
                : otherEnd.plus(
                        end.minus(otherEnd).times((1 - NEAR_THE_EYE) * otherEnd.z() / (otherEnd.z() - end.z())));
        return Text.format("%.3f %.3f", seen.x() / seen.z(), seen.y() / seen.z());
    }
}
