package hsr.drawing;

import hsr.model.BadInputException;

/**
 * What a drawing holds.
 *
 * @param creaseDegrees an edge is a crease if its faces' normals differ by more than this
 * @param weld vertices within this share of the model's size become one; 0 for only those in the same place
 */
public record Options(double creaseDegrees, boolean allEdges, double weld, boolean fill) {
    public static final Options USUAL = new Options(30, false, 1e-9, false);

    public Options {
        if (!(creaseDegrees >= 0 && creaseDegrees <= 180)) {
            throw new BadInputException("crease must be from 0 to 180 degrees, not " + creaseDegrees);
        }
        if (!(weld >= 0 && weld < 1)) {
            throw new BadInputException("weld is a share of the model's size, from 0 to below 1, not " + weld);
        }
    }
}
