package hsr.grading.sheet;

import hsr.grading.pack.Exercise;
import hsr.grading.pack.ScreenFace;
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

    private PixelPicture() {}

    /** Pixels that are not the answer's get a cross. */
    static Element of(Exercise exercise, IdImage image, String label) {
        Map<Integer, StringBuilder> squares = new TreeMap<>();
        StringBuilder centres = new StringBuilder();
        StringBuilder crosses = new StringBuilder();
        for (int row = 0; row < image.rows(); row++) {
            for (int column = 0; column < image.columns(); column++) {
                String place = "M" + column + " " + row;
                squares.computeIfAbsent(image.get(column, row), id -> new StringBuilder())
                        .append(place)
                        .append("m-.5-.5h1v1h-1z");
                centres.append(place).append("h0");
                if (image.get(column, row) != exercise.answer().get(column, row)) {
                    crosses.append(place).append("m-.3-.3l.6.6m0-.6l-.6.6");
                }
            }
        }
        squares.remove(IdImage.NOTHING);
        return new Element(
                        "svg",
                        "viewBox",
                        "-.5 -.5 " + image.columns() + " " + image.rows(),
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
                        new Element("path", "class", "crosses", "d", crosses));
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
