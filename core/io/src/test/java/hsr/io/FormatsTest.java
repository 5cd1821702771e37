package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.io.read.Source;
import hsr.model.Limit;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every sample holds one scene, as some exporter writes it or as some mishap leaves it. */
class FormatsTest {
    @TempDir
    Path folder;

    static Stream<Arguments> samples() throws IOException {
        return new ObjectMapper()
                .readTree(Samples.FOLDER.resolve("formats.json").toFile())
                .get("files")
                .valueStream()
                .map(entry -> Arguments.of(
                        entry.get("file").asText(),
                        entry.get("causes").valueStream().map(JsonNode::asText).toList()));
    }

    /** Each face starts at its least corner, since formats may start it at another. */
    private static List<List<Vector3>> windings(Path file) {
        return Samples.faces(SceneFiles.read(file)).stream()
                .map(face -> {
                    List<Vector3> turned = new ArrayList<>(face);
                    Collections.rotate(
                            turned, -face.indexOf(Collections.min(face, Comparator.comparingDouble(Vector3::x))));
                    return turned;
                })
                .toList();
    }

    private static void assertReadOrRefused(Path file, List<String> causes) {
        if (causes.isEmpty()) {
            assertThat(windings(file)).hasSize(4).isEqualTo(windings(Samples.FOLDER.resolve("plain.obj")));
        } else {
            assertThatThrownBy(() -> SceneFiles.read(file))
                    .hasMessageStartingWith(file + ": ")
                    .message()
                    .containsPattern("(?i): .*(" + String.join("|", causes) + ")");
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachIsReadOrRefusedByItsCauseAlsoWhenGzipped(String name, List<String> causes) throws IOException {
        Path file = Samples.FOLDER.resolve(name);
        assertReadOrRefused(file, causes);
        assertReadOrRefused(
                Files.write(folder.resolve(name + ".gz"), Samples.gzipped(Files.readAllBytes(file))), causes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"plain.obj", "continued.obj", "solids.stl", "text.ply", "coloured.off", "glued.off", "strip.gltf"
            })
    void lineEndsAndSpacingChangeNothing(String name) throws IOException {
        String text = Files.readString(Samples.FOLDER.resolve(name));
        for (String variant : List.of(
                text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                text.replaceAll("(?<!\\\\)\n", "\r\r\n"),
                text.replace("\n", " \t\n  "),
                text.replace(" ", "\t "),
                "\uFEFF" + text,
                "\n\n" + text.strip(),
                name.endsWith("gltf") ? text : text + "\0")) {
            assertReadOrRefused(Files.writeString(folder.resolve(name), variant), List.of());
        }
    }

    @Test
    void gzipMayHaveSeveralMembersButMustBeWhole() throws IOException {
        byte[] text = Files.readAllBytes(Samples.FOLDER.resolve("plain.obj"));
        Path file = Files.write(folder.resolve("parts.obj.gz"), Samples.gzipped(Arrays.copyOf(text, 150)));
        Files.write(file, Samples.gzipped(Arrays.copyOfRange(text, 150, text.length)), StandardOpenOption.APPEND);
        assertReadOrRefused(file, List.of());
        byte[] packed = Samples.gzipped(text);
        Samples.assertRefused(Files.write(file, Arrays.copyOf(packed, packed.length - 20)), "truncated");
        packed[packed.length - 6]++;
        Samples.assertRefused(Files.write(file, packed), "gzip data is damaged");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "a.fbx|v 0 0 0|unknown format",
                "a.ply|\"\"|the file is empty",
                "a.glb|<!DOCTYPE html>|HTML page",
                "a.obj|v 0 0 1.#INF;f 1 1 1|line 1: '1.#INF' is not a finite number",
                "a.stl|solid;endsolid|no faces",
                "a.stl|solid;facet normal 0 0 0;outer loop;vertex 0 0 0;vertex 1 0 0;vertex 0 1 0;endloop;endfacet|without endsolid",
                "a.stl|solid;facet normal 0 0 0;outer loop;vertex 0 0 0;vertex 1 0;vertex 0 1 0|line 6: 'vertex' is not a number",
                "a.off|OFF BINARY|binary OFF",
                "a.off|nOFF 2;3 1 0|2 dimensions",
                "a.off|OFF;2000000000 1 0;0 0 0|too short for 2000000000 vertices",
                "a.off|OFF;3 1 0;0 0 0;1 0 0;0 1 0;3 1 2 3|line 6: vertex index 3 is out of range",
                "a.off|OFF;3 1 0;0 0 0;1 0 0;0 1 0;3 0 1 2;3 2 1 0|more follow",
                "a.off|OFF;3 1 0;0 0 0;1 0 0;0 1 0;2 0 1|only points or lines",
                "a.off|OFF;3 1 0;0 0 0;1 0 0;0 1 0;1000001 0 1|over the limit of 1,000,000",
                "a.ply|ply;format ascii 1.0;element vertex 1;property real x;end_header;|line 4: 'real' is not a PLY type",
                "a.ply|ply;format ascii 1.0;element vertex 9999999999;property int x;end_header;1|too short"
            })
    void refusalsNameTheCause(String name, String text, String cause) throws IOException {
        Samples.assertRefused(Samples.write(folder, name, text), cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.stl|SOLID x FACET NORMAL nan nan nan OUTER LOOP VERTEX 0 0 0 VERTEX 1 0 0 VERTEX 0 1 0 ENDLOOP ENDFACET ENDSOLID x",
                "a.stl|solid x\0\0y;facet normal 0 0 1;outer loop;vertex 0 0 0;vertex 1 0 0;vertex 0 1 0;end loop;end facet;end solid",
                "a.off|3 1 0;0 0 0;1 0 0;0 1 0;3 0 1;2 7",
                "a.off|4OFF 3 1 1;0 0 0 2;2 0 0 2;0 2 0 2;3 0 1 2;2 0 1",
                "a.off|STCNOFF;3 1 0;0 0 0 0 0 1 1 0 0 1 .5 .5;1 0 0 0 0 1 1 0 0 1 .5 .5;0 1 0 0 0 1 1 0 0 1 .5 .5;3 0 1 2",
                "a.ply|ply;format ascii 1.0;made by hand;element face 1;property list uint8 int32 vertex_indices;property list uchar float texcoord;element vertex 3;property float z;property float nx;property float y;property float x;end_header;3 0 1 2 2 .5 .5;0 nan 0 0;0 nan 0 1;0 nan 1 0"
            })
    void otherDialectsGiveTheSameTriangle(String name, String text) throws IOException {
        assertThat(Samples.faces(SceneFiles.read(Samples.write(folder, name, text))))
                .containsExactly(List.of(Vector3.ZERO, Vector3.X_AXIS, Vector3.Y_AXIS));
    }

    @Test
    void pointsAndLinesInAListOfFacesKeepTheirIds() throws IOException {
        Scene scene = SceneFiles.read(Samples.write(folder, "a.off", "OFF;3 3 0;0 0 0;1 0 0;0 1 0;1 2;2 0 1;3 0 1 2"));
        assertThat(scene.faceVertices(2)).containsExactly(0, 1, 2);
    }

    @Test
    void plyStripsTurnEverySecondTriangle() throws IOException {
        Scene scene = SceneFiles.read(
                Samples.write(
                        folder,
                        "a.ply",
                        "ply;format ascii 1.0;element vertex 4;property float x;property float y;property float z;element tristrips 1;"
                                + "property list int int vertex_indices;end_header;0 0 0;1 0 0;0 1 0;1 1 0;8 0 1 2 3 -1 3 1 0"));
        assertThat(IntStream.range(0, scene.faceCount()).mapToObj(scene::faceVertices))
                .containsExactly(new int[] {0, 1, 2}, new int[] {2, 1, 3}, new int[] {3, 1, 0});
    }

    @Test
    void aPlyFacesObjectIdNamesItsObject() throws IOException {
        String header =
                ("ply;format %s 1.0;element vertex 3;property uchar x;property uchar y;property uchar z;element face 3;"
                                + "property list uchar uchar vertex_indices;property short object_id;end_header;")
                        .replace(';', '\n');
        for (String text : List.of(
                header.replace("%s", "ascii") + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2 300\n3 0 1 2 0\n3 0 1 2 300\n",
                header.replace("%s", "binary_big_endian") + "\0\0\0\1\0\0\0\1\0" + "\3\0\1\2\1," + "\3\0\1\2\0\0"
                        + "\3\0\1\2\1,")) {
            assertThat(Samples.styles(SceneFiles.read(Files.writeString(folder.resolve("a.ply"), text))))
                    .extracting(style -> style.object())
                    .containsExactly("300", "0", "300");
        }
    }

    @Test
    void aBinaryStlIsNeverReadInPart() throws IOException {
        byte[] bytes = Files.readAllBytes(Samples.FOLDER.resolve("solid-header.STL"));
        Path file = folder.resolve("a.stl");
        assertReadOrRefused(Files.write(file, Arrays.copyOf(bytes, 1024)), List.of());
        bytes[80] = 0;
        assertReadOrRefused(Files.write(file, bytes), List.of());
        bytes[80] = 3;
        Samples.assertRefused(Files.write(file, bytes), "more data follows");
    }

    @Test
    void limitsAreRefusedFromTheHeaderOrTheSize() throws IOException {
        byte[] header = ByteBuffer.allocate(84)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(80, Limit.TRIANGLES.most() + 1)
                .array();
        Samples.assertRefused(
                Files.write(folder.resolve("a.stl.gz"), Samples.gzipped(header)), "over the limit of 100,000,000");
        Path sparse = folder.resolve("a.obj");
        try (FileChannel file = FileChannel.open(
                sparse, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SPARSE)) {
            file.write(ByteBuffer.allocate(1), Source.MOST_BYTES);
        }
        Samples.assertRefused(sparse, "over the limit of 8 GiB");
    }

    @Test
    void stlStandsOnZAndObjOnY() {
        assertThat(Samples.open(Samples.FOLDER.resolve("plain.obj")).view(4, 4).matrix()[5])
                .isGreaterThan(2);
        double[] matrix =
                Samples.open(Samples.FOLDER.resolve("text.stl")).view(4, 4).matrix();
        assertThat(matrix[2]).isZero();
        assertThat(matrix[6]).isGreaterThan(2);
    }
}
