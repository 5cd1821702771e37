package hsr.drawing;

import hsr.drawing.geometry.HalfSpace;
import hsr.io.FileFaults;
import hsr.io.Numbers;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import hsr.model.geometry.Frustum;
import hsr.model.geometry.Plane;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A plane that cuts the model: the points where {@code normal · point = offset}. What is on the eye's side of it is
 * taken away.
 */
public record Section(Vector3 normal, double offset) {
    private static final Pattern ON_AXIS = Pattern.compile("(?i)\\s*([xyz])\\s*=\\s*(\\S+)\\s*");

    public Section {
        if (!normal.isFinite() || normal.length() == 0 || !Double.isFinite(offset / normal.length())) {
            throw new BadInputException("a section needs a normal that is not zero, and finite numbers");
        }
    }

    /** As in {@code z=1.2}, or {@code 1,0,1,2} for x + z = 2. */
    public static Section parse(String text) {
        Matcher onAxis = ON_AXIS.matcher(text);
        if (onAxis.matches()) {
            int axis = "xyz".indexOf(onAxis.group(1).toLowerCase(Locale.ROOT));
            return new Section(
                    List.of(Vector3.X_AXIS, Vector3.Y_AXIS, Vector3.Z_AXIS).get(axis), Numbers.finite(onAxis.group(2)));
        }
        String[] parts = text.strip().split("\\s*,\\s*", -1);
        if (parts.length != 4) {
            throw new BadInputException(
                    FileFaults.quote(text) + " is not a plane such as z=1.2, or A,B,C,D for Ax + By + Cz = D");
        }
        return new Section(
                new Vector3(Numbers.finite(parts[0]), Numbers.finite(parts[1]), Numbers.finite(parts[2])),
                Numbers.finite(parts[3]));
    }

    /** The side that is away from the eye. */
    HalfSpace keptSide(Frustum frustum) {
        Vector3 unit = normal.unit();
        double distance = offset / normal.length();
        int sideOfEye = frustum.sideOfEye(Objects.requireNonNull(Plane.withNormal(unit, unit.times(distance))));
        if (sideOfEye == 0) {
            throw new BadInputException(
                    "the section is seen edge-on, so neither side is nearer; look at it from one side");
        }
        return new HalfSpace(unit.times(-sideOfEye), sideOfEye * distance, Double.POSITIVE_INFINITY);
    }

    /** Refuses a view in which it has no near side. */
    public void requireSeenIn(View view) {
        keptSide(new Frustum(view));
    }

    /** What to tell the user if the plane passes the scene by more than this distance. */
    Optional<String> missOf(Scene scene, double tolerance) {
        DoubleSummaryStatistics reach = IntStream.range(0, scene.vertexCount())
                .mapToDouble(vertex -> normal.dot(scene.position(vertex)))
                .summaryStatistics();
        return Math.max(reach.getMin() - offset, offset - reach.getMax()) <= tolerance * normal.length()
                ? Optional.empty()
                : Optional.of(Text.format(
                        "the section at %.7g cuts nothing; the model reaches from %.7g to %.7g that way",
                        offset, reach.getMin(), reach.getMax()));
    }
}
