package hsr.io.read.threemf;

import hsr.io.FileFaults;
import hsr.io.read.SharedStyles;
import hsr.io.read.Transform;
import hsr.model.BadInputException;
import hsr.model.FaceStyle;
import hsr.model.IntList;
import hsr.model.Limit;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;

/** An object's own vertices and triangles. */
final class Mesh {
    /** The triangles from one up to, but not including, another. The name may be empty. */
    record Run(int from, int to, String name) {}

    private static final String[] CORNERS = {"v1", "v2", "v3"};

    private final IntList corners = new IntList();
    private final List<FaceStyle> styles = new ArrayList<>();
    private double[] coordinates = {};
    private int vertexCount;

    /** The group and the index are the object's, for triangles that have none of their own. */
    void read(Xml xml, Palettes palettes, int group, int index) throws XMLStreamException {
        for (int depth = xml.depth(); xml.nextChildAt(depth); ) {
            switch (xml.name()) {
                case "vertices" -> {
                    while (xml.nextChildAt(depth + 1, "vertex")) {
                        readVertex(xml);
                    }
                }
                case "triangles" -> {
                    while (xml.nextChildAt(depth + 1, "triangle")) {
                        readTriangle(xml, palettes, group, index);
                    }
                }
                case "beamlattice", "mirrormesh" -> throw unsupported(xml);
                default -> {}
            }
        }
    }

    static BadInputException unsupported(Xml xml) {
        return new BadInputException(
                FileFaults.quote(xml.name()) + " is not supported; export the model as plain meshes");
    }

    private void readVertex(Xml xml) {
        int at = 3 * (Limit.VERTICES.require(++vertexCount) - 1);
        if (at == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 3 * (vertexCount + vertexCount / 2));
        }
        coordinates[at] = xml.number("x");
        coordinates[at + 1] = xml.number("y");
        coordinates[at + 2] = xml.number("z");
    }

    private void readTriangle(Xml xml, Palettes palettes, int usualGroup, int usualIndex) {
        Limit.TRIANGLES.require(styles.size() + 1L);
        for (String corner : CORNERS) {
            int vertex = xml.whole(corner);
            if (vertex < 0 || vertex >= vertexCount) {
                throw new BadInputException("vertex index " + vertex + " is out of range; the mesh has " + vertexCount
                        + " vertices, counted from 0");
            }
            corners.add(vertex);
        }
        int first = xml.whole("p1", Palettes.NONE);
        styles.add(
                first == Palettes.NONE
                        ? palettes.styleOf(usualGroup, usualIndex, usualIndex, usualIndex)
                        : palettes.styleOf(
                                xml.whole("pid", usualGroup), first, xml.whole("p2", first), xml.whole("p3", first)));
    }

    int triangleCount() {
        return styles.size();
    }

    /** The vertices of some triangles, in the file's order. */
    private int[] verticesOf(List<Run> runs) {
        boolean[] isUsed = new boolean[vertexCount];
        for (Run run : runs) {
            for (int corner = 3 * run.from; corner < 3 * run.to; corner++) {
                isUsed[corners.get(corner)] = true;
            }
        }
        return IntStream.range(0, vertexCount).filter(vertex -> isUsed[vertex]).toArray();
    }

    /** Some of the triangles, ready to be placed any number of times. */
    final class Surface {
        private final List<Run> runs;
        private final int[] used;

        /** For each vertex that is used, its position among those. */
        private final int[] ranks = new int[vertexCount];

        Surface(List<Run> runs) {
            this.runs = runs;
            used = verticesOf(runs);
            for (int rank = 0; rank < used.length; rank++) {
                ranks[used[rank]] = rank;
            }
        }

        long triangleCount() {
            return runs.stream().mapToLong(run -> run.to - run.from).sum();
        }

        void addTo(SceneBuilder scene, Transform toWorld, String name, SharedStyles shared) {
            int first = scene.vertexCount();
            boolean isAsWritten = toWorld.equals(Transform.IDENTITY);
            for (int vertex : used) {
                Vector3 local =
                        new Vector3(coordinates[3 * vertex], coordinates[3 * vertex + 1], coordinates[3 * vertex + 2]);
                scene.vertex(toWorld.apply(local), isAsWritten ? 0 : toWorld.roundingAt(local));
            }
            boolean mirrors = toWorld.mirrors();
            int[] face = new int[3];
            for (Run run : runs) {
                for (int triangle = run.from; triangle < run.to; triangle++) {
                    for (int k = 0; k < 3; k++) {
                        face[k] = first + ranks[corners.get(3 * triangle + (mirrors ? (3 - k) % 3 : k))];
                    }
                    FaceStyle style = styles.get(triangle).withObject(run.name.isEmpty() ? name : run.name);
                    scene.style(shared.share(style)).face(face);
                }
            }
        }
    }
}
