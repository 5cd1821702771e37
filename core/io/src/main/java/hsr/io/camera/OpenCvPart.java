package hsr.io.camera;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The keys that {@link OpenCvReader} follows. OpenCV fixes none, so the names in its samples and tutorials all count.
 */
enum OpenCvPart {
    K("k|mtx|cameramatrix|intrinsics?(matrix)?"),
    DISTORTION("d|dist(ortion)?(coeff?(icient)?s?)?"),
    LENS_MODEL("(distortion|camera|lens)model"),
    FISHEYE("(is|use)?fisheye(model)?"),
    ROTATION("r(vecs?|mat)?|rotation(matrix|vectors?)?"),
    TRANSLATION("t(vecs?)?|translation(vectors?)?"),
    POSES("extrinsicparameters"),
    CAMERA_TO_WORLD("cam(era)?(to|2)world|c2w"),
    AXES("axes"),
    PROJECTION("p|projectionmatrix"),
    PIXEL_CENTRE("pixelcent(re|er)"),
    WIDTH("(image)?width"),
    HEIGHT("(image)?height"),
    SIZE("imagesize|cameraresolution");

    private final Pattern keys;

    OpenCvPart(String keys) {
        this.keys = Pattern.compile(keys);
    }

    static Optional<OpenCvPart> named(String key) {
        String plain = Lookalikes.plain(key);
        return Arrays.stream(values())
                .filter(part -> part.keys.matcher(plain).matches())
                .findFirst();
    }

    /** Each camera has one of these. */
    boolean turnsCamera() {
        return this == ROTATION || this == POSES || this == CAMERA_TO_WORLD || this == PROJECTION;
    }
}
