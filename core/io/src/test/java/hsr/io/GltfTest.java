package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.model.FaceStyle;
import hsr.model.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfTest {
    private static final String ONE_NODE = "'nodes':[{'mesh':0}]";

    @TempDir
    Path folder;

    private Path write(GltfFile file, String fields) throws IOException {
        return Files.write(folder.resolve("a.glb"), file.glb(fields));
    }

    private Scene read(GltfFile file, String fields) throws IOException {
        return SceneFiles.read(write(file, fields));
    }

    private static double[] coordinates(Scene scene) {
        return Samples.faces(scene).stream()
                .flatMap(List::stream)
                .flatMapToDouble(at -> DoubleStream.of(at.x() + 0.0, at.y() + 0.0, at.z() + 0.0))
                .toArray();
    }

    @Test
    void theDefaultSceneIsCountedDepthFirst() throws IOException {
        Scene scene = read(new GltfFile(), """
                'scene':1,'scenes':[{'nodes':[4]},{'nodes':[2,0]}],'nodes':[{'mesh':0,'name':'d'},{'mesh':0,'name':'c'},
                {'mesh':0,'name':'a','children':[3,1]},{'mesh':0,'name':'b'},{'mesh':0,'name':'elsewhere'}]""");
        assertThat(Samples.styles(scene)).extracting(FaceStyle::object).containsExactly("a", "b", "c", "d");
    }

    @Test
    void transformsAreScaleThenRotationThenTranslationThenTheParentInDoubles() throws IOException {
        Scene scene = read(new GltfFile(), """
                'nodes':[{'children':[1],'matrix':[1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0.1,1]},
                {'mesh':0,'scale':[2,3,1],'rotation':[0,0,0.7071068,0.7071068],'translation':[10,0,0]}]""");
        assertThat(coordinates(scene)).containsExactly(10, 0, 0.1, 10, 2, 0.1, 7, 0, 0.1);
    }

    @Test
    void oneMirrorTurnsTheWindingBackAndTwoCancel() throws IOException {
        Scene scene = read(
                new GltfFile(), "'nodes':[{'mesh':0,'scale':[-1,1,1],'children':[1]},{'mesh':0,'scale':[1,1,-1]}]");
        assertThat(coordinates(scene)).containsExactly(0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 1, 0);
    }

    @Test
    void aLoopOfLinesIsClosedAndAStripIsNot() throws IOException {
        Scene scene = read(
                new GltfFile(),
                ONE_NODE
                        + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'mode':2},{'attributes':{'POSITION':0},'mode':3},{'attributes':{'POSITION':0}}]}]");
        assertThat(scene.lineCount()).isEqualTo(3 + 2);
        assertThat(scene.position(scene.lineVertex(2, 1))).isEqualTo(scene.position(scene.lineVertex(0, 0)));
    }

    @Test
    void fansAreReadAndLinesTakeNoId() throws IOException {
        Scene scene = read(
                new GltfFile(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0),
                ONE_NODE
                        + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'mode':1},{'attributes':{'POSITION':0},'mode':6}]}]");
        assertThat(coordinates(scene)).containsExactly(1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0);
        assertThat(scene.lineCount()).isEqualTo(2);
    }

    @Test
    void sparseMorphsUseTheNodesWeightsBeforeTheMeshes() throws IOException {
        GltfFile file = new GltfFile()
                .shorts("SCALAR", false, 1)
                .floats("VEC3", 0, 0, 4)
                .accessor("""
                {'type':'VEC3','count':3,'componentType':5126,
                'sparse':{'count':1,'indices':{'bufferView':1,'componentType':5123},'values':{'bufferView':2}}}""");
        Scene scene = read(file, """
                'nodes':[{'mesh':0},{'mesh':0,'weights':[1],'scale':[1,1,2]}],
                'meshes':[{'weights':[0.5],'primitives':[{'attributes':{'POSITION':0},'targets':[{'POSITION':3}]}]}]""");
        assertThat(coordinates(scene)).containsExactly(0, 0, 0, 1, 0, 2, 0, 1, 0, 0, 0, 0, 1, 0, 8, 0, 1, 0);
    }

    @Test
    void aSkinIsPosedByItsJointsAloneNotByItsNode() throws IOException {
        GltfFile file = new GltfFile()
                .shorts("VEC4", false, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0)
                .floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0)
                .floats(
                        "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,
                        0, -1, 1);
        Scene scene = read(file, """
                'nodes':[{'mesh':0,'skin':0,'scale':[-9,9,9]},{'translation':[0,0,2],'children':[2]},{'scale':[1,1,4]}],
                'skins':[{'joints':[1,2],'inverseBindMatrices':3}],
                'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}]}]""");
        assertThat(coordinates(scene)).containsExactly(0, 0, 2, 1, 0, -2, 0, 1, 0);
    }

    @Test
    void quantisedPositionsInstancesAndHiddenNodesAreFollowed() throws IOException {
        GltfFile file = new GltfFile()
                .shorts("VEC3", true, 0, 0, 0, 32767, 0, 0, 0, -32768, 0)
                .floats("VEC3", 0, 0, 1, 0, 0, 2);
        Scene scene = read(file, """
                'extensionsRequired':['KHR_mesh_quantization','EXT_mesh_gpu_instancing','KHR_texture_basisu'],
                'nodes':[{'mesh':0,'scale':[1,1,3],'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':2}}}},
                {'children':[2],'extensions':{'KHR_node_visibility':{'visible':false}}},{'mesh':0}],
                'meshes':[{'primitives':[{'attributes':{'POSITION':1}}]}]""");
        assertThat(coordinates(scene)).containsExactly(0, 0, 3, 1, 0, 3, 0, -1, 3, 0, 0, 6, 1, 0, 6, 0, -1, 6);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'doubleSided':true|1|false|0",
                "'alphaMode':'BLEND'|0.25|true|1",
                "'alphaMode':'MASK'|0|true|1",
                "'alphaMode':'MASK','alphaCutoff':0.25|1|true|1"
            })
    void materialsGiveColourOpacityAndSides(String fields, double opacity, boolean singleSided, int notes)
            throws IOException {
        Model model = Samples.open(
                write(
                        new GltfFile(),
                        ONE_NODE + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'material':0}]}],"
                                + "'materials':[{" + fields
                                + ",'pbrMetallicRoughness':{'baseColorFactor':[1,0.5,0,0.25],'baseColorTexture':{'index':0}}}]"));
        assertThat(model.scene().style(0)).isEqualTo(new FaceStyle(0xFFBC00, opacity, "", singleSided));
        assertThat(model.notes()).hasSize(notes).allMatch(note -> note.contains("textures are not read"));
    }

    @Test
    void camerasIgnoreScaleAndAreNeverStretched() throws IOException {
        Model model = Samples.open(write(new GltfFile(), """
                'nodes':[{'mesh':0},{'camera':1,'name':'rig','translation':[0,0,5],'scale':[3,3,3]},{'camera':0}],
                'cameras':[{'type':'orthographic','orthographic':{'xmag':4,'ymag':1,'znear':0,'zfar':2}},
                {'type':'perspective','name':'eye','perspective':{'yfov':1.5707963267948966,'znear':0.5}}]"""));
        assertThat(model.cameras())
                .extracting(ModelCamera::names)
                .containsExactly(List.of("1", "eye", "rig"), List.of("0"));
        List<double[]> matrices = model.cameras().stream()
                .map(own -> own.fittedTo(200, 100, null, null)
                        .view(model.scene(), 200, 100)
                        .matrix())
                .toList();
        assertThat(matrices.get(0))
                .containsExactly(new double[] {0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 4, 0, 0, -1, 5}, within(1e-15));
        assertThat(matrices.get(1)).containsExactly(0.25, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, -1, -1, 0, 0, 0, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'nodes':[{'mesh':1}]|nodes[0].mesh: there is no meshes[1]",
                "'nodes':[{'mesh':0,'scale':[1,1]}]|nodes[0].scale: it must be 3 numbers",
                "'nodes':[{'mesh':0},{'children':[2]},{'children':[1]}]|cycle",
                "'nodes':[{'mesh':0},{'children':[0,0]}]|has a parent already",
                "'nodes':[{'mesh':0,'scale':[1e300,1,1],'children':[1]},{'mesh':0,'scale':[1e300,1,1]}]|is not finite",
                "'nodes':[{}]|no faces",
                "'extensionsRequired':['WEB3D_quantized_attributes']|'WEB3D_quantized_attributes' is not supported",
                ONE_NODE + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'mode':0}]}]|point cloud",
                ONE_NODE
                        + ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}]|accessors[1]: the index 3 is out of range",
                ONE_NODE + ",'meshes':[{'primitives':[{'attributes':{'POSITION':2}}]}]|too short for a count of 6",
                ONE_NODE
                        + ",'meshes':[{'primitives':[{'attributes':{'POSITION':3},'extensions':{'ACME_mesh_compression':{}}}]}]|'ACME_mesh_compression' is not supported",
                "'nodes':[{'mesh':0},{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':3}}]}]|120,000,000 triangles are over the limit"
            })
    void refusalsNameThePlaceAndTheCause(String fields, String cause) throws IOException {
        GltfFile file = new GltfFile()
                .shorts("SCALAR", false, 0, 1, 3)
                .accessor("{'bufferView':0,'type':'VEC3','count':6,'componentType':5126}")
                .accessor("{'type':'VEC3','count':180000000,'componentType':5126}");
        Samples.assertRefused(write(file, fields), cause);
    }

    @Test
    void theFuzzersSeedWithEveryFeatureIsValid() {
        Model model = Samples.open(Samples.FOLDER.resolve("everything.gltf"));
        assertThat(model.scene().faceCount()).isEqualTo(3);
        assertThat(model.cameras()).hasSize(2);
    }

    private static String chain(int depth) {
        return IntStream.range(1, depth)
                .mapToObj(child -> "{'children':[" + child + "]},")
                .collect(Collectors.joining("", "'nodes':[", "{'mesh':0}]"));
    }

    @Test
    void nodesMayNestUpToTheLimit() throws IOException {
        assertThat(read(new GltfFile(), chain(100_000)).faceCount()).isEqualTo(1);
        Samples.assertRefused(write(new GltfFile(), chain(100_001)), "nesting is over the limit");
    }

    @Test
    void buffersComeOnlyFromOrdinaryLocalFiles() throws IOException {
        GltfFile file = new GltfFile();
        Path model = folder.resolve("a.gltf");
        Files.write(folder.resolve("a+b 100%.bin"), file.buffer());
        for (String uri : List.of("a+b%20100%25.bin", "./a+b 100%.bin")) {
            assertThat(SceneFiles.read(Files.writeString(model, file.json(ONE_NODE, uri)))
                            .faceCount())
                    .isEqualTo(1);
        }
        for (String uri : List.of("http://localhost/a.bin", "file://localhost/a.bin", "//localhost/a.bin")) {
            Samples.assertRefused(Files.writeString(model, file.json(ONE_NODE, uri)), "network address");
        }
        for (String uri : List.of("/dev/zero", ".", "absent.bin", "%2F%2Flocalhost/a.bin")) {
            Samples.assertRefused(Files.writeString(model, file.json(ONE_NODE, uri)), "not an ordinary file");
        }
    }
}
