package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.model.Scene;
import hsr.model.Vector3;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The samples are one scene with colours, lines, points, a morph target, a skin and instances, from Draco 1.5.9 and
 * gltfpack 1.3. Beside each is a plain file of what its makers' own decoder gives.
 */
class CompressionTest {
    private static final Path SAMPLES = Samples.FOLDER.resolve("compressed");
    private static final String DRACO_2_2 = "445241434f0202";
    private static final List<Vector3> TRIANGLE = List.of(Vector3.ZERO, Vector3.X_AXIS, Vector3.Y_AXIS);

    @TempDir
    Path folder;

    private Path write(String json) throws IOException {
        return Files.writeString(folder.resolve("a.gltf"), json);
    }

    private static byte[] sample(String name) throws IOException {
        return Files.readAllBytes(SAMPLES.resolve(name));
    }

    private static void assertDecodes(Path file, String name) {
        Model model = Samples.open(file);
        Scene plain = SceneFiles.read(SAMPLES.resolve(name + ".plain.glb"));
        assertThat(Samples.faces(model.scene())).hasSizeGreaterThan(50).isEqualTo(Samples.faces(plain));
        assertThat(Samples.styles(model.scene())).isEqualTo(Samples.styles(plain));
        assertThat(model.scene().lineCount()).isEqualTo(2);
        assertThat(model.notes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"draco-edgebreaker", "draco-sequential", "draco-smallest", "meshopt-ext", "meshopt-khr"})
    void givesTheFacesOfTheFormatsOwnDecoder(String name) {
        assertDecodes(SAMPLES.resolve(name + ".glb"), name);
    }

    @Test
    void aMeshoptFallbackIsReadIfItIsThereAndNotNeededIfItIsNot() throws IOException {
        assertThat(Samples.open(SAMPLES.resolve("meshopt-fallback.gltf")).parts())
                .containsExactly(SAMPLES.resolve("meshopt-fallback.fallback.bin"));
        for (String name : List.of("meshopt-fallback.gltf", "meshopt-fallback.bin")) {
            Files.copy(SAMPLES.resolve(name), folder.resolve(name));
        }
        assertDecodes(folder.resolve("meshopt-fallback.gltf"), "meshopt-fallback");
    }

    @Test
    void aDracoFallbackIsRead() throws IOException {
        byte[] glb = new GltfFile()
                .glb(
                        "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0},"
                                + "'extensions':{'KHR_draco_mesh_compression':{'bufferView':0,'attributes':{'POSITION':0}}}}]}]");
        assertThat(Samples.faces(SceneFiles.read(Files.write(folder.resolve("a.glb"), glb))))
                .containsExactly(TRIANGLE);
    }

    @Test
    void dracoMetadataIsPassedOver() throws IOException {
        byte[] plain = sample("unquantised.drc");
        // An attribute's entry a = b; then the mesh's none, and its two groups c and d, of which c has a group e.
        String metadata = "0100" + "010161016200" + "0002" + "01630001" + "01650000" + "01640000";
        byte[] marked = HexFormat.of()
                .parseHex(DRACO_2_2 + "01000080" + metadata + HexFormat.of().formatHex(plain, 11, plain.length));
        List<List<Vector3>> faces = Samples.faces(SceneFiles.read(write(Containers.draco(marked))));
        assertThat(faces).hasSize(18).isEqualTo(Samples.faces(SceneFiles.read(write(Containers.draco(plain)))));
        assertThat(faces.get(0).get(1).x()).isEqualTo((float) (1 / 3.0));
    }

    @Test
    void sequentialDracoOfTwoMillionVerticesHasWideIndices() throws IOException {
        int points = 1 << 21;
        ByteBuffer stream = ByteBuffer.allocate(37 + 3 * points).order(ByteOrder.LITTLE_ENDIAN);
        stream.put(HexFormat.of().parseHex(DRACO_2_2 + "01000000" + "01" + "80808001" + "01"));
        stream.putInt(0).putInt(200).putInt(points - 1);
        // One decoder of one attribute: positions, as three bytes each, stored as they are.
        stream.put(HexFormat.of().parseHex("0101" + "0002030000" + "00"));
        stream.put(37 + 3 * 200, (byte) 1).put(stream.capacity() - 2, (byte) 1);
        String json = Containers.draco(stream.array()).replace("\"count\":3}", "\"count\":" + points + "}");
        assertThat(Samples.faces(SceneFiles.read(write(json)))).containsExactly(TRIANGLE);
    }

    @ParameterizedTest
    @CsvSource({
        "445241434f0201010100000000, version 2.1 of the Draco bitstream",
        "445241434f0203000100000000, point cloud",
        DRACO_2_2 + "01010000" + "0003ffffffff0700, triangles are over the limit",
        DRACO_2_2 + "01010000" + "0003ffff0100, more than its accessors have",
        DRACO_2_2 + "01000000" + "01ffffff0701, more than its accessors have",
        DRACO_2_2 + "01000000" + "01ffffffff0701, vertices are over the limit",
        DRACO_2_2 + "01000000" + "010301" + "000103" + "0101000203000000" + "000000010000000100, Draco data is damaged",
        DRACO_2_2 + "0100, Draco data is damaged"
    })
    void dracoRefusalsNameTheCause(String stream, String cause) throws IOException {
        Samples.assertRefused(write(Containers.draco(HexFormat.of().parseHex(stream))), cause);
    }

    @Test
    void dracoDataThatNeverEndsIsRefused() throws IOException {
        Samples.assertRefused(
                write(Containers.draco(Files.readAllBytes(Samples.FOLDER.resolveSibling("endless.drc")))),
                "bufferViews[0]: its Draco data is damaged");
    }

    @Test
    void aMorphTargetIsNeverAppliedToVerticesInAnotherOrder() throws IOException {
        String json = Containers.draco(sample("positions.drc"))
                .replace("\"indices\"", "\"targets\":[{\"POSITION\":0}],\"indices\"")
                .replace("\"mesh\":0", "\"mesh\":0,\"weights\":[1]");
        Samples.assertRefused(write(json), "targets[0].POSITION: a plain array beside this Draco data");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, it must be 2 or 4",
        "1, 2, 8 for this filter",
        "1, 4, 4 or 8 for this filter",
        "2, 6, a multiple of 4",
        "3, 200, meshopt data is damaged",
        "4, 162, version 2 of the meshopt codec"
    })
    void meshoptRefusalsNameTheCause(int at, int value, String cause) throws IOException {
        byte[] bytes = sample("vertices-0.meshopt");
        bytes[at] = (byte) value;
        Samples.assertRefused(write(Containers.meshopt(bytes)), cause);
    }

    @ParameterizedTest
    @CsvSource({"100000000, meshopt data is damaged", "1000000000, limit of 2 GiB"})
    void aMeshoptCountIsCheckedBeforeItIsAllocated(int count, String cause) throws IOException {
        String json = Containers.meshopt(sample("vertices-0.meshopt")).replace("\"count\":24", "\"count\":" + count);
        Samples.assertRefused(write(json), cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vertices-0", "vertices-1", "triangles", "indices"})
    void meshoptDataThatIsCutShortIsRefused(String name) throws IOException {
        byte[] bytes = sample(name + ".meshopt");
        assertThat(SceneFiles.read(write(Containers.meshopt(bytes))).faceCount())
                .isOne();
        Samples.assertRefused(
                write(Containers.meshopt(Arrays.copyOf(bytes, bytes.length - 1))), "meshopt data is damaged");
    }

    @Test
    void onlyMeshoptNeedsANativeLibrary() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            URI uri = Path.of(entry).toUri();
            if (!entry.contains("-natives-")) {
                path.add(uri.toURL());
            }
        }
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            var read = loader.loadClass(SceneFiles.class.getName()).getMethod("read", Path.class);
            assertThat(read.invoke(null, SAMPLES.resolve("draco-smallest.glb"))).isNotNull();
            assertThatThrownBy(() -> read.invoke(null, SAMPLES.resolve("meshopt-ext.glb")))
                    .cause()
                    .message()
                    .contains("meshopt-ext.glb: the native library for meshopt compression cannot be loaded")
                    .hasLineCount(1);
        }
    }
}
