package hsr.io.read;

import hsr.io.Model;
import hsr.io.SavedView;
import hsr.io.read.gltf.GltfReader;
import hsr.io.read.threemf.ThreeMfReader;
import hsr.model.BadInputException;
import hsr.model.Labels;
import hsr.model.Scene;
import hsr.model.Vector3;
import hsr.model.View;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The kinds of model file. */
public enum Format {
    OBJ,
    STL,
    PLY,
    OFF,
    GLTF,
    GLB,
    THREE_MF;

    private String ending() {
        return this == THREE_MF ? ".3mf" : "." + Labels.of(this);
    }

    public static Optional<Format> named(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return Arrays.stream(values())
                .filter(format -> plain.endsWith(format.ending()))
                .findFirst();
    }

    /** The x, y and z of each vertex, and NaN for one that is not finite. A list of vertices needs no faces. */
    public static double[] readVertices(Source source) throws IOException {
        Format format = of(source);
        IndexedMesh mesh = switch (format) {
            case OBJ -> new ObjReader(source).readMesh();
            case PLY -> new PlyReader(source).readMesh();
            case OFF -> new OffReader(source).readMesh();
            default -> null;
        };
        return mesh != null ? mesh.vertices() : read(source).scene().coordinates();
    }

    private static Format of(Source source) throws IOException {
        Format format = named(source.path().toString())
                .orElseThrow(
                        () -> new BadInputException(
                                "unknown format; the name must end in .obj, .stl, .ply, .off, .gltf, .glb or .3mf, or one of those and .gz"));
        if (format == THREE_MF) {
            source.refuseStandInsForArchive();
        } else {
            source.refuseStandIns();
        }
        // JSON may be UTF-16, and a binary STL may have any bytes for its title.
        if (format == STL ? source.head().contains("f\0a\0c\0e\0t\0") : format != GLTF && format != GLB) {
            source.refuseUtf16();
        }
        return format;
    }

    public static Model read(Source source) throws IOException {
        Format format = of(source);
        Optional<View> view = format == OBJ ? SavedView.in(source.head()) : Optional.empty();
        return switch (format) {
            case OBJ -> model(new ObjReader(source).read(), Vector3.Y_AXIS, source, view, OptionalDouble.empty());
            case STL -> model(StlReader.read(source), Vector3.Z_AXIS, source);
            case PLY -> model(new PlyReader(source).read(), Vector3.Y_AXIS, source);
            case OFF -> model(new OffReader(source).read(), Vector3.Y_AXIS, source);
            case GLTF, GLB -> new GltfReader(source).read();
            case THREE_MF -> {
                ThreeMfReader.Build build = ThreeMfReader.read(source);
                yield model(build.scene(), Vector3.Z_AXIS, source, view, OptionalDouble.of(build.millimetresPerUnit()));
            }
        };
    }

    private static Model model(Scene scene, Vector3 up, Source source) {
        return model(scene, up, source, Optional.empty(), OptionalDouble.empty());
    }

    private static Model model(
            Scene scene, Vector3 up, Source source, Optional<View> view, OptionalDouble millimetresPerUnit) {
        // Exporters that do not use alpha often write zeros.
        boolean isInvisible = scene.faceCount() > 0
                && IntStream.range(0, scene.faceCount())
                        .allMatch(face -> scene.style(face).opacity() == 0);
        if (isInvisible) {
            source.note("every face has the opacity 0, so all are taken as opaque");
        }
        return new Model(
                isInvisible ? scene.withOpacity(1) : scene,
                up,
                List.of(),
                source.notes(),
                source.neighbours(),
                source.textures(),
                view,
                millimetresPerUnit);
    }
}
