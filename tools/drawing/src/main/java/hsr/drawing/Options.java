package hsr.drawing;

import hsr.model.BadInputException;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a drawing holds.
 *
 * @param creaseDegrees an edge is a crease if its faces' normals differ by more than this
 * @param weld the merging distance, as a fraction of the model's diagonal; 0 for the exact drawing of the doubles; and
 *     empty for the precision that the coordinates show
 * @param hidden whether the hidden parts of lines are wanted too
 */
public record Options(
        double creaseDegrees,
        boolean allEdges,
        OptionalDouble weld,
        boolean fill,
        boolean hidden,
        Optional<Section> section) {
    public static final Options USUAL = new Options(30, false, OptionalDouble.empty(), false, true, Optional.empty());

    public Options {
        if (!(creaseDegrees >= 0 && creaseDegrees <= 180)) {
            throw new BadInputException("crease must be from 0 to 180 degrees, not " + creaseDegrees);
        }
        if (!(weld.orElse(0) >= 0 && weld.orElse(0) < 1)) {
            throw new BadInputException(
                    "weld is a fraction of the model's diagonal, from 0 to below 1, not " + weld.orElse(0));
        }
    }

    /** With a share to weld by, hidden lines and no section. */
    public Options(double creaseDegrees, boolean allEdges, double weld, boolean fill) {
        this(creaseDegrees, allEdges, OptionalDouble.of(weld), fill, true, Optional.empty());
    }

    public Options withFill() {
        return new Options(creaseDegrees, allEdges, weld, true, hidden, section);
    }

    public Options withHidden(boolean wanted) {
        return new Options(creaseDegrees, allEdges, weld, fill, wanted, section);
    }

    public Options withSection(Section plane) {
        return new Options(creaseDegrees, allEdges, weld, fill, hidden, Optional.of(plane));
    }
}
