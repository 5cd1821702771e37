package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.io.DepthKind;
import hsr.model.BadInputException;
import hsr.model.Scene;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * How a renderer stores its images.
 *
 * @param idBase the id of the first face
 * @param background the id where nothing is seen; by default one less than the base
 * @param flipY whether row 0 is at the bottom
 * @param depthBackground the depth where nothing is seen, beside the usual ones
 * @param idChannel where to find ids in an array with a last axis of several values
 * @param depthChannel where to find depths in one
 * @param depthScale what depths were multiplied by to be stored; whole numbers need one
 */
public record Convention(
        IdKind idKind,
        int idBase,
        OptionalDouble background,
        boolean flipY,
        DepthKind depthKind,
        OptionalDouble depthBackground,
        OptionalInt idChannel,
        OptionalInt depthChannel,
        OptionalDouble depthScale) {
    /** The way that {@code hsr render} stores them. */
    public static final Convention OURS = new Convention(
            IdKind.FACE,
            0,
            OptionalDouble.empty(),
            false,
            DepthKind.NDC,
            OptionalDouble.empty(),
            OptionalInt.empty(),
            OptionalInt.empty(),
            OptionalDouble.empty());

    public double backgroundId() {
        return background.orElse(idBase - 1.0);
    }

    public Convention withIds(IdKind idKind, int idBase, OptionalDouble background, boolean flipY) {
        return new Convention(
                idKind, idBase, background, flipY, depthKind, depthBackground, idChannel, depthChannel, depthScale);
    }

    /** For an image of a batch whose ids count on through so many earlier copies of the scene. */
    public Convention afterCopies(int copies, Scene scene) {
        long base = idBase + (long) copies * idKind.count(scene);
        if (base != (int) base) {
            throw new BadInputException("the ids of this batch count on beyond " + Integer.MAX_VALUE + "; split it");
        }
        return withIds(idKind, (int) base, OptionalDouble.of(backgroundId()), flipY);
    }

    public Convention withDepths(DepthKind depthKind, OptionalDouble depthBackground) {
        return new Convention(
                idKind, idBase, background, flipY, depthKind, depthBackground, idChannel, depthChannel, depthScale);
    }

    public Convention withDepthScale(OptionalDouble depthScale) {
        return new Convention(
                idKind, idBase, background, flipY, depthKind, depthBackground, idChannel, depthChannel, depthScale);
    }
}
