package hsr.model;

import org.jspecify.annotations.Nullable;

/**
 * A way to make a view's matrix. Whatever is null is chosen so that the whole scene is in view.
 *
 * @param direction from the target towards the eye; used where the eye is null
 * @param fov the vertical field of view, in degrees
 * @param ortho for a parallel view, its full height in world units
 * @param near the distance from the eye to the near plane
 * @param far the distance from the eye to the far plane; infinity for a perspective view with none
 */
public record Camera(
        Vector3 direction,
        @Nullable Vector3 eye,
        @Nullable Vector3 target,
        @Nullable Vector3 up,
        @Nullable Double fov,
        @Nullable Double ortho,
        @Nullable Double near,
        @Nullable Double far) {
    /** Sees the whole scene from the front, a little to the right and above. */
    public static final Camera DEFAULT = from(new Vector3(0.45, 0.4, 1));

    public Camera {
        for (Vector3 vector : new Vector3[] {direction, eye, target, up}) {
            require(vector == null || vector.isFinite(), "eye, target and up must be finite");
        }
        require(fov == null || ortho == null, "give fov or ortho, not both");
        require(fov == null || (fov > 0 && fov < 180), "fov must be between 0 and 180 degrees, not " + fov);
        require(ortho == null || (ortho > 0 && Double.isFinite(ortho)), "ortho must be positive, not " + ortho);
        require(near == null || Double.isFinite(near), "near must be finite, not " + near);
        require(ortho != null || near == null || near > 0, "near must be positive in a perspective view, not " + near);
        require(ortho != null || far == null || far > 0, "far must be positive in a perspective view, not " + far);
        require(ortho == null || far == null || Double.isFinite(far), "far must be finite in a parallel view");
        require(near == null || far == null || near < far, "near (" + near + ") must be less than far (" + far + ")");
    }

    /** Sees the whole scene from a direction, given for a scene whose y axis is up. */
    public static Camera from(Vector3 direction) {
        return new Camera(direction, null, null, null, null, null, null, null);
    }

    /** At a place, and looking in a direction of length 1. */
    public static Camera looking(Vector3 eye, Vector3 ahead) {
        return DEFAULT.withEye(eye).withTarget(eye.plus(ahead.times(Math.max(1, eye.length()))));
    }

    public Camera withEye(@Nullable Vector3 eye) {
        return new Camera(direction, eye, target, up, fov, ortho, near, far);
    }

    public Camera withTarget(@Nullable Vector3 target) {
        return new Camera(direction, eye, target, up, fov, ortho, near, far);
    }

    public Camera withUp(@Nullable Vector3 up) {
        return new Camera(direction, eye, target, up, fov, ortho, near, far);
    }

    /** A perspective view, even if this one is parallel. */
    public Camera withFov(double fov) {
        return new Camera(direction, eye, target, up, fov, null, near, far);
    }

    /** A parallel view, even if this one is in perspective. Only then may the planes lie behind the eye. */
    public Camera withOrtho(double height) {
        return new Camera(direction, eye, target, up, null, height, near, far);
    }

    public Camera withNear(@Nullable Double near) {
        return withPlanes(near, far);
    }

    public Camera withFar(@Nullable Double far) {
        return withPlanes(near, far);
    }

    /** Both at once, since the near plane has to be before the far one at every step. */
    public Camera withPlanes(@Nullable Double near, @Nullable Double far) {
        return new Camera(direction, eye, target, up, fov, ortho, near, far);
    }

    /** This camera with a model's own up, unless it has one already or looks along that one. */
    public Camera standing(Scene scene, Vector3 modelUp) {
        boolean isChosen = up != null || (eye != null && new CameraFit(this, scene, 1, 1).looksAlong(modelUp));
        return isChosen ? this : withUp(modelUp);
    }

    /** This camera with a parallel view; unless it has a height already, of the one that just holds the scene. */
    public Camera parallel(Scene scene, int width, int height) {
        return ortho != null ? this : withOrtho(new CameraFit(this, scene, width, height).heightForAll());
    }

    public View view(Scene scene, int width, int height) {
        return new CameraFit(this, scene, width, height).view();
    }

    /** The camera of {@link #view}, with the eye, target, up and field of view that were chosen for it. */
    public Camera aimed(Scene scene, int width, int height) {
        return new CameraFit(this, scene, width, height).aimed();
    }

    /** The distance from the eye to the near plane of {@link #view}. A parallel view's matrix does not hold it. */
    public double nearDistance(Scene scene, int width, int height) {
        return new CameraFit(this, scene, width, height).near();
    }

    /** The distance from the eye to the far plane of {@link #view}. */
    public double farDistance(Scene scene, int width, int height) {
        return new CameraFit(this, scene, width, height).far();
    }

    /** The distances from the eye to both planes. */
    public record Depths(double near, double far) {}

    /** For a camera with an eye, whose planes do not depend on the image. */
    public Depths depths(Scene scene) {
        CameraFit fit = new CameraFit(this, scene, 1, 1);
        return new Depths(fit.near(), fit.far());
    }

    private static void require(boolean condition, String cause) {
        if (!condition) {
            throw new BadInputException(cause);
        }
    }
}
