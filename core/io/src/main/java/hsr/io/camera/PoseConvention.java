package hsr.io.camera;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Pattern;

/** How a format means its poses. Scripts often keep a format's keys, and say in words that they mean something else. */
record PoseConvention(Axes axes, boolean isCameraToWorld) {
    static final PoseConvention NERF = new PoseConvention(Axes.OPENGL, true);
    static final PoseConvention OPENCV = new PoseConvention(Axes.OPENCV, false);
    static final PoseConvention SPLATTING = new PoseConvention(Axes.OPENCV, true);

    private static final Pattern KEY = Pattern.compile("convention|coord|(?<!pur)pose|extrinsic|transform|matrix|axis");
    private static final Pattern Y_DOWN = Pattern.compile("opencv|^rdf$");
    private static final Pattern Y_UP = Pattern.compile("opengl|blender|^rub$");
    private static final Pattern TO_WORLD = Pattern.compile("c2w|cam(era)?(to|2)world|worldfromcam");
    private static final Pattern TO_CAMERA = Pattern.compile("w2c|world(to|2)cam|cam(era)?fromworld");

    /** As by {@code "pose_type": "w2c"} in a {@code transforms.json}. */
    boolean isContradictedBy(String key, JsonNode value) {
        if (!value.isTextual() || !KEY.matcher(Lookalikes.plain(key)).find()) {
            return false;
        }
        String words = Lookalikes.plain(value.asText());
        return (saysOnly(Y_DOWN, Y_UP, words) && !axes.equals(Axes.OPENCV))
                || (saysOnly(Y_UP, Y_DOWN, words) && !axes.equals(Axes.OPENGL))
                || (isCameraToWorld ? saysOnly(TO_CAMERA, TO_WORLD, words) : saysOnly(TO_WORLD, TO_CAMERA, words));
    }

    private static boolean saysOnly(Pattern one, Pattern other, String words) {
        return one.matcher(words).find() && !other.matcher(words).find();
    }
}
