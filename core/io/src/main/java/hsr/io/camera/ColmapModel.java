package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.model.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** COLMAP's camera models, in the order of their ids, with their parameters as {@link Lens#of} names them. */
enum ColmapModel {
    SIMPLE_PINHOLE("f cx cy"),
    PINHOLE("fx fy cx cy"),
    SIMPLE_RADIAL("f cx cy k1"),
    RADIAL("f cx cy k1 k2"),
    OPENCV("fx fy cx cy k1 k2 p1 p2"),
    OPENCV_FISHEYE("fx fy cx cy k1 k2 k3 k4"),
    FULL_OPENCV("fx fy cx cy k1 k2 p1 p2 k3 d1 d2 d3"),
    FOV(5),
    SIMPLE_RADIAL_FISHEYE("f cx cy k1"),
    RADIAL_FISHEYE("f cx cy k1 k2"),
    THIN_PRISM_FISHEYE("fx fy cx cy k1 k2 p1 p2 k3 k4 s1 s3"),
    RAD_TAN_THIN_PRISM_FISHEYE(16),
    SIMPLE_DIVISION(4),
    DIVISION(5),
    SIMPLE_FISHEYE("f cx cy"),
    FISHEYE("fx fy cx cy"),
    EUCM(6),
    EQUIRECTANGULAR(2);

    private final String parameters;
    private final int count;

    /** One that is not followed. Its parameters have to be counted, to get past them in a binary file. */
    ColmapModel(int count) {
        parameters = "";
        this.count = count;
    }

    ColmapModel(String parameters) {
        this.parameters = parameters;
        count = parameters().size();
    }

    static Optional<ColmapModel> withId(int id) {
        return Arrays.stream(values()).skip(Integer.toUnsignedLong(id)).findFirst();
    }

    /** Refuses one that is not followed. */
    static ColmapModel named(String name) {
        return Arrays.stream(values())
                .filter(model -> model.name().equalsIgnoreCase(name) && !model.parameters.isEmpty())
                .findFirst()
                .orElseThrow(() -> unsupported(name));
    }

    static BadInputException unsupported(String name) {
        return new BadInputException("the camera model " + FileFaults.quote(name)
                + " is not supported; 'colmap image_undistorter' gives a PINHOLE one");
    }

    int parameterCount() {
        return count;
    }

    private List<String> parameters() {
        return List.of(parameters.split(" ", -1));
    }

    /** COLMAP counts pixels from the corner, as we do. */
    Intrinsics intrinsics(double[] values) {
        if (values.length != parameters().size()) {
            throw new BadInputException(this + " has " + parameters().size() + " parameters, not " + values.length);
        }
        int centre = parameters().indexOf("cx");
        Lens lens = Lens.of(name(), name().endsWith("FISHEYE"), Lens.named(parameters(), values));
        return new Intrinsics(values[0], values[centre - 1], 0, values[centre], values[centre + 1], lens);
    }
}
