package hsr.harness;

/**
 * What is known of a view's clipping planes beside its matrix.
 *
 * @param nearIsGiven whether the near plane is the renderer's own, and not one chosen to keep all of the scene
 * @param nearDistance from the eye to the near plane, in a parallel view, whose matrix has no eye
 */
public record Planes(boolean nearIsGiven, boolean farIsGiven, double nearDistance) {
    /** Those of a view that was given as a matrix. */
    public static final Planes OF_MATRIX = new Planes(true, true, 0);

    /** Only then does {@code z / w} mean the same to the renderer. */
    public boolean areGiven() {
        return nearIsGiven && farIsGiven;
    }
}
