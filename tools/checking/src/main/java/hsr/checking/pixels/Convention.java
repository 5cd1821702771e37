package hsr.checking.pixels;

import hsr.harness.IdKind;
import hsr.io.DepthKind;
import hsr.model.BadInputException;
import hsr.model.Scene;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * How a renderer stores its images.
 *
 * @param idBase the id of the first face
 * @param background the id where nothing is seen; by default one less than the base
 * @param flipY whether row 0 is at the bottom
 * @param depthBackground the depth where nothing is seen, beside the usual ones
 * @param depthScale what depths were multiplied by to be stored; whole numbers need one
 * @param renderer the library that made them, if it is known
 */
public record Convention(
        IdKind idKind,
        int idBase,
        OptionalDouble background,
        boolean flipY,
        DepthKind depthKind,
        OptionalDouble depthBackground,
        OptionalDouble depthScale,
        Optional<KnownRenderer> renderer) {
    /** The way that {@code hsr render} stores them. */
    public static final Convention OURS = new Convention(
            IdKind.FACE,
            0,
            OptionalDouble.empty(),
            false,
            DepthKind.NDC,
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            Optional.empty());

    public boolean isOf(KnownRenderer known) {
        return renderer.equals(Optional.of(known));
    }

    /** Where to find ids in an array with a last axis of several values. */
    OptionalInt idChannel() {
        return channel(3);
    }

    OptionalInt depthChannel() {
        return channel(2);
    }

    private OptionalInt channel(int inNvdiffrast) {
        return isOf(KnownRenderer.NVDIFFRAST)
                ? OptionalInt.of(inNvdiffrast)
                : isOf(KnownRenderer.PYTORCH3D) ? OptionalInt.of(0) : OptionalInt.empty();
    }

    public double backgroundId() {
        return background.orElse(idBase - 1.0);
    }

    public Convention withIds(IdKind idKind, int idBase, OptionalDouble background, boolean flipY) {
        return new Convention(idKind, idBase, background, flipY, depthKind, depthBackground, depthScale, renderer);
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
        return new Convention(idKind, idBase, background, flipY, depthKind, depthBackground, depthScale, renderer);
    }

    public Convention withDepthScale(OptionalDouble depthScale) {
        return new Convention(idKind, idBase, background, flipY, depthKind, depthBackground, depthScale, renderer);
    }
}
