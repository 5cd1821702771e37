package hsr.drawing;

import hsr.checking.scenes.Dice;
import hsr.io.Text;
import hsr.model.FaceStyle;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What exporters do to a model. It is turned and moved, its faces are damaged, and its numbers are rounded. */
final class Export {
    enum Rounding {
        DOUBLES,
        FLOATS,
        SIX_DECIMALS,
        SIX_DIGITS,
        GEOREFERENCED,
        TWO_DECIMALS,
        THREE_DECIMALS,
        FOUR_DIGITS,
        /** The model is in metres. */
        WHOLE_MILLIMETRES,
        TWO_DECIMALS_IN_FLOATS;

        /** Those that are far finer than anything in a model. */
        static final List<Rounding> FINE = List.of(DOUBLES, FLOATS, SIX_DECIMALS, SIX_DIGITS, GEOREFERENCED);

        double scale() {
            return this == WHOLE_MILLIMETRES ? 1000 : 1;
        }

        double of(double value) {
            return switch (this) {
                case DOUBLES -> value;
                case FLOATS -> (float) value;
                case SIX_DECIMALS, GEOREFERENCED -> Double.parseDouble(Text.format("%.6f", value));
                case SIX_DIGITS -> Double.parseDouble(Text.format("%.5e", value));
                case TWO_DECIMALS -> Double.parseDouble(Text.format("%.2f", value));
                case THREE_DECIMALS -> Double.parseDouble(Text.format("%.3f", value));
                case FOUR_DIGITS -> Double.parseDouble(Text.format("%.3e", value));
                case WHOLE_MILLIMETRES -> Math.rint(scale() * value);
                case TWO_DECIMALS_IN_FLOATS -> (float) TWO_DECIMALS.of(value);
            };
        }
    }

    enum Damage {
        T_JUNCTIONS,
        REVERSED_COPIES,
        SLIVERS,
        SEAMS,
        FAR_MARKER
    }

    private final Dice dice;
    private final Rounding rounding;
    private final Set<Damage> damage;
    private final List<Vector3> axes;
    private final Vector3 shift;

    Export(Rounding rounding, Set<Damage> damage, Dice dice) {
        this.dice = dice;
        this.rounding = rounding;
        this.damage = damage;
        Vector3 z = dice.oneIn(2) ? Vector3.Z_AXIS : dice.point(1).unit();
        Vector3 x = z.cross(dice.point(1)).unit();
        axes = List.of(x, z.cross(x), z);
        shift = dice.point(2.5)
                .plus(
                        rounding == Rounding.GEOREFERENCED
                                ? new Vector3(512_345.678, 5_412_345.678, 312.5)
                                : Vector3.ZERO);
    }

    /** The view that shows the export as the given one shows the model. */
    View turned(View view) {
        double[] m = view.matrix();
        for (int row = 0; row < 16; row += 4) {
            Vector3 slope = turned(new Vector3(m[row], m[row + 1], m[row + 2]));
            Vector3 scaled = slope.times(1 / rounding.scale());
            System.arraycopy(
                    new double[] {scaled.x(), scaled.y(), scaled.z(), m[row + 3] - slope.dot(shift)}, 0, m, row, 4);
        }
        return view.withMatrix(m);
    }

    Section turned(Section section) {
        Vector3 normal = turned(section.normal());
        return new Section(normal, rounding.scale() * (section.offset() + normal.dot(shift)));
    }

    private Vector3 turned(Vector3 way) {
        return axes.get(0)
                .times(way.x())
                .plus(axes.get(1).times(way.y()))
                .plus(axes.get(2).times(way.z()));
    }

    static List<List<Vector3>> fanOf(List<Vector3> face) {
        return IntStream.range(2, face.size())
                .mapToObj(k -> List.of(face.get(0), face.get(k - 1), face.get(k)))
                .toList();
    }

    /** Each face of the result is named by the number of the model's face that it came from. */
    Scene of(List<List<Vector3>> model, boolean asTriangles) {
        SceneBuilder scene = Scene.builder();
        int copyOneIn = dice.whole(1, 3);
        for (int face = 0; face < model.size(); face++) {
            List<Vector3> polygon = model.get(face);
            scene.style(FaceStyle.PLAIN.withObject(String.valueOf(face)));
            boolean isCopied = damage.contains(Damage.REVERSED_COPIES) && dice.oneIn(copyOneIn);
            for (List<Vector3> part : asTriangles ? fanOf(polygon) : List.of(polygon)) {
                damaged(part, isCopied).forEach(piece -> add(piece, scene));
            }
            if (isCopied) {
                List<Vector3> copy = new ArrayList<>(polygon);
                Collections.reverse(copy);
                Collections.rotate(copy, dice.whole(0, copy.size()));
                (asTriangles ? fanOf(copy) : List.of(copy)).forEach(piece -> add(piece, scene));
            }
        }
        if (damage.contains(Damage.FAR_MARKER)) {
            Vector3 far = rounding == Rounding.GEOREFERENCED ? Vector3.ZERO : new Vector3(3e5, -7e5, 1e5);
            scene.polygon(Stream.of(far, far.plus(Vector3.X_AXIS), far.plus(Vector3.Y_AXIS))
                    .map(at -> new Vector3(rounding.of(at.x()), rounding.of(at.y()), rounding.of(at.z())))
                    .toArray(Vector3[]::new));
        }
        return scene.build();
    }

    /** A triangle is cut from one side to its apex; a polygon only gets a corner on one side, last in its fan. */
    private List<List<Vector3>> damaged(List<Vector3> face, boolean isCopied) {
        boolean hasJunction = damage.contains(Damage.T_JUNCTIONS) && dice.oneIn(3);
        boolean hasSliver = damage.contains(Damage.SLIVERS) && dice.oneIn(3);
        // A bent polygon's copy is known by its corners.
        if (!(hasJunction || hasSliver) || (isCopied && face.size() > 3)) {
            return List.of(face);
        }
        int side = face.size() == 3 ? dice.whole(0, 2) : face.size() - 1;
        Vector3 from = face.get(side);
        Vector3 to = face.get((side + 1) % face.size());
        Vector3 middle = from.plus(to.minus(from).times(dice.real(0.1, 0.9)));
        List<List<Vector3>> pieces = new ArrayList<>();
        if (hasSliver && !hasJunction && dice.oneIn(2)) {
            pieces.add(face);
        } else if (face.size() == 3) {
            pieces.add(List.of(from, middle, face.get((side + 2) % 3)));
            pieces.add(List.of(middle, to, face.get((side + 2) % 3)));
        } else {
            pieces.add(Stream.concat(face.stream(), Stream.of(middle)).toList());
        }
        if (hasSliver) {
            pieces.add(List.of(from, to, middle));
        }
        return pieces;
    }

    private void add(List<Vector3> face, SceneBuilder scene) {
        scene.polygon(face.stream()
                .map(corner -> turned(corner).plus(shift))
                .map(at -> new Vector3(rounded(at.x()), rounded(at.y()), rounded(at.z())))
                .toArray(Vector3[]::new));
    }

    private double rounded(double value) {
        boolean hasSeams =
                damage.contains(Damage.SEAMS) && rounding != Rounding.DOUBLES && rounding != Rounding.GEOREFERENCED;
        return rounding.of(hasSeams ? (float) value + (double) dice.whole(-1, 1) * Math.ulp((float) value) : value);
    }
}
