package hsr.io;

import hsr.model.BadInputException;
import java.util.List;

/** An affine transform for each object, from its own coordinates to the world's. */
public final class Poses {
    /** The owner of a vertex that stays where it is. */
    public static final int NO_OBJECT = -1;

    /** The owner of a vertex that cannot be posed. */
    public static final int SEVERAL_OBJECTS = -2;

    private final double[] matrices;
    private final int count;
    private final int stride;

    /** From an array of shape {@code (objects, 4, 4)} or {@code (objects, 3, 4)}. One object needs no first axis. */
    public Poses(NpyArray array, int objects) {
        List<Integer> shape = array.shape();
        int rows = shape.size() < 2 ? 0 : shape.get(shape.size() - 2);
        if ((rows != 3 && rows != 4)
                || !(shape.equals(List.of(objects, rows, 4)) || (objects == 1 && shape.equals(List.of(rows, 4))))) {
            throw new BadInputException(Text.format(
                            "the shape is %s, but for %s it is (%d, 4, 4) or (%3$d, 3, 4)",
                            array.shapeText(), Text.count(objects, "object"), objects))
                    .in(array.source());
        }
        matrices = array.toDoubles();
        count = objects;
        stride = 4 * rows;
        for (int k = 0; k < matrices.length; k++) {
            if (!Double.isFinite(matrices[k])) {
                throw new BadInputException("pose " + k / stride + " has a number that is not finite");
            }
            // A pose that was inverted or multiplied in floats has a last row that is only nearly right.
            if (k % stride >= 12 && Math.abs(matrices[k] - (k % stride == 15 ? 1 : 0)) > 1e-6) {
                throw new BadInputException("the last row of pose " + k / stride
                        + " is not 0, 0, 0, 1; a pose acts on columns, so it may need transposing");
            }
        }
    }

    /**
     * Moves each vertex by its owner's pose. A row {@code (a, b, c, d)} gives {@code a·x + b·y + c·z + d}, in doubles
     * and from the left.
     */
    public double[] applyTo(double[] coordinates, int[] owners) {
        if (3L * owners.length != coordinates.length) {
            throw new BadInputException("each vertex needs one owner");
        }
        double[] posed = coordinates.clone();
        for (int vertex = 0; vertex < owners.length; vertex++) {
            int owner = owners[vertex];
            if (owner >= 0 && owner < count) {
                for (int axis = 0; axis < 3; axis++) {
                    int row = stride * owner + 4 * axis;
                    posed[3 * vertex + axis] = matrices[row] * coordinates[3 * vertex]
                            + matrices[row + 1] * coordinates[3 * vertex + 1]
                            + matrices[row + 2] * coordinates[3 * vertex + 2]
                            + matrices[row + 3];
                }
            } else if (owner != NO_OBJECT) {
                throw new BadInputException(
                        owner == SEVERAL_OBJECTS
                                ? "vertex " + vertex + " belongs to several objects, so they cannot be posed apart"
                                : "vertex " + vertex + " belongs to object " + owner + ", which has no pose");
            }
        }
        return posed;
    }
}
