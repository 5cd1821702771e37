package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.Catalogue;
import hsr.checking.Entrant;
import hsr.model.IdImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
    /** Seen by the file's camera: a single-sided back, in front of a double-sided back, in front of a front. */
    private static final String MODEL = """
            {"asset":{"version":"2.0"},
            "nodes":[{"mesh":0,"rotation":[0,1,0,0],"translation":[0,0,-1]},{"mesh":1,"rotation":[0,1,0,0],"translation":[0,0,-2]},
            {"mesh":0,"translation":[0,0,-3]},{"camera":0,"name":"lens"}],
            "cameras":[{"type":"perspective","perspective":{"yfov":0.1,"znear":0.5}}],
            "materials":[{"doubleSided":true,"alphaMode":"MASK","pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],
            "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]},{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],
            "accessors":[{"bufferView":0,"componentType":5120,"count":3,"type":"VEC3"}],
            "bufferViews":[{"buffer":0,"byteLength":9}],
            "buffers":[{"byteLength":9,"uri":"data:application/octet-stream;base64,//8AAf8AAAEA"}]}""";

    @TempDir
    Path folder;

    private Path model() throws IOException {
        return Files.writeString(folder.resolve("a.gltf"), MODEL);
    }

    @ParameterizedTest
    @CsvSource({"--json,0", "--cull-by-material,1", "--cull,2"})
    void everyAlgorithmHonoursEachKindOfCulling(String option, int face) throws IOException {
        String all = Catalogue.installed().defaults().stream()
                .map(Entrant::label)
                .collect(Collectors.joining(",", "reference,", ""));
        String view = " --camera lens --size 4x4 " + (option.equals("--json") ? "" : option + " ") + "--json";
        assertThat(hsr("explain --pixel 1,1" + view, model())
                        .exits(0)
                        .json()
                        .get("winner")
                        .asInt())
                .isEqualTo(face);
        IdImage expected = new IdImage(4, 4).map(id -> face);
        assertThat(hsr("compare --repeat 1 --algorithms " + all + view, model())
                        .exits(0)
                        .json()
                        .get("results"))
                .allMatch(result -> result.get("sha256").asText().equals(expected.sha256()));
    }

    @Test
    void notesGoToStandardErrorAndIntoTheJson() throws IOException {
        Invocation run = hsr("render --json --size 4x4 --camera 0", model()).exits(0);
        assertThat(run.err())
                .startsWith("hsr: note: ")
                .contains("textures are not read")
                .hasLineCount(1);
        assertThat(run.json().get("notes")).hasSize(1);
    }

    @Test
    void anUnknownCameraIsRefusedWithThoseThatThereAre() throws IOException {
        assertThat(hsr("render --json --camera 7", model()).exits(2).err())
                .contains("has only these cameras: 0 = lens");
    }

    @Test
    void anStlFileCanBeSeenAlongItsUp() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.stl"),
                "solid facet normal 0 0 1 outer loop vertex -1 -1 0 vertex 1 -1 0 vertex 0 1 0 endloop endfacet endsolid");
        assertThat(hsr("compare --repeat 1 --json --size 8x8 --eye 0,0,5", file)
                        .exits(0)
                        .json()
                        .get("covered")
                        .asInt())
                .isPositive();
    }

    @Test
    void aSizeOverTheLimitIsRefusedBeforeTheSceneIsOpened() {
        hsr("render absent.obj --json --size 40000x40000").isRefusedWith("over the limit");
    }

    @Test
    void resultsDoNotDependOnTheLocale() throws IOException {
        String command = "explain --pixel 1,1 --size 4x4 --camera 0 --id-kind triangle";
        Invocation usual = hsr(command, model()).exits(0);
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(hsr(command, model())).isEqualTo(usual);
            }
        } finally {
            Locale.setDefault(before);
        }
    }
}
