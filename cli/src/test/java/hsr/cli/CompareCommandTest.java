package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.checking.Catalogue;
import hsr.io.ContactSheet;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    private static final String REVERSED = "--matrix=1,0,0,0,0,1,0,0,0,0,0,0.25,0,0,-1,3";

    private record Blind() implements Algorithm {
        @Override
        public String name() {
            return "blind";
        }

        @Override
        public String summary() {
            return "sees nothing";
        }

        @Override
        public Renderer prepare(Scene scene, Job job) {
            return (view, frame) -> new IdImage(view);
        }
    }

    private static String sha(String words, Object... more) {
        return hsr("compare --json --repeat 1 --size 48x36 --algorithms z-buffer " + words, more)
                .exits(0)
                .json()
                .at("/results/0/sha256")
                .asText();
    }

    @Test
    void theTableShowsEachAlgorithmAndTheVerdict() {
        assertThat(hsr("compare piercing --size 64x48 --repeat 1").exits(0).out())
                .contains(
                        "13 faces, 25 triangles",
                        "prepare ms",
                        "splits=",
                        "agree on every pixel",
                        "exact image from z-buffer",
                        "cold")
                .containsSubsequence("z-buffer", "a-buffer", "scan-line", "watkins", "newell", "bsp")
                .doesNotContain("reference");
    }

    @Test
    @Tag("slow")
    void withNoSceneTheGalleryIsCompared() {
        assertThat(hsr("compare --size 32x24 --algorithms z-buffer,watkins")
                        .exits(0)
                        .out())
                .contains("cycle", "spd-tetra", "All 2 exact algorithms agree");
        assertThat(hsr("compare --size 32x24 --algorithms z-buffer --json")
                        .json()
                        .get("scenes"))
                .hasSizeGreaterThan(9);
    }

    @Test
    void jsonHoldsTheMatrixThatRepeatsTheRun() {
        JsonNode json = hsr("compare iris --size 48x36 --algorithms newell:grid=off,reference --repeat 3 --json")
                .exits(0)
                .json();
        assertThat(json.get("agree").asBoolean()).isTrue();
        assertThat(json.get("baseline").asText()).isEqualTo("reference");
        assertThat(json.at("/results/0").fieldNames())
                .toIterable()
                .contains(
                        "algorithm",
                        "exact",
                        "status",
                        "sha256",
                        "differingPixels",
                        "threads",
                        "prepareMillis",
                        "renderMillis",
                        "counters");
        assertThat(sha("iris", "--matrix=" + json.get("matrix")))
                .isEqualTo(json.at("/results/0/sha256").asText());
    }

    @Test
    void aDisagreementNamesThePixelAndBothFaces() {
        Catalogue catalogue = Catalogue.installed().with(List.of(new Blind()));
        assertThat(Invocation.with(catalogue, "compare stack:faces=1 --size 1x1 --algorithms z-buffer,blind")
                        .exits(1)
                        .out())
                .contains(
                        "blind differs in 1 pixel, first at column 0, row 0: it has nothing where z-buffer has face 0",
                        "DISAGREE");
    }

    @Test
    @Tag("slow")
    void aTimeoutIsAResultAndTheOthersGoOn() {
        JsonNode json = hsr("compare soup --size 400x300 --algorithms reference,z-buffer --timeout 2 --repeat 1 --json")
                .exits(1)
                .json();
        assertThat(json.findValuesAsText("status")).containsExactly("timeout", "ok");
        assertThat(json.get("agree").asBoolean()).isFalse();
    }

    @Test
    void allThreeDepthRangesShowTheSamePicture(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("view 1.txt"), "1 0 0 0\n0 1 0 0\n0 0 -1 2.5\n0 0 -1 3\n");
        assertThat(sha("piercing --clip reversed " + REVERSED))
                .isEqualTo(sha("piercing --clip zero-one --matrix=1,0,0,0,0,1,0,0,0,0,-1,2.75,0,0,-1,3"))
                .isEqualTo(sha("piercing --matrix", file))
                .isNotEqualTo(sha("piercing --clip opengl " + REVERSED));
    }

    @Test
    void aConvertedSceneGivesTheSameIds(@TempDir Path folder) {
        Path file = folder.resolve("copy.obj");
        hsr("convert piercing -o", file).exits(0);
        assertThat(sha("--cull", file))
                .isEqualTo(sha("piercing --cull"))
                .isNotEqualTo(sha("piercing --cull --id-kind triangle"));
        hsr("convert piercing --triangles -o", file).exits(0);
        assertThat(sha("--cull", file)).isEqualTo(sha("piercing --cull --id-kind triangle"));
    }

    @Test
    void listNamesAlgorithmsAndScenes() {
        assertThat(hsr("list").exits(0).out()).contains("watkins", "reference", "soup:faces=1000");
        assertThat(hsr("list", "--counters").exits(0).out())
                .containsPattern("z-buffer +depthWrites +depth tests that the new triangle won");
        assertThat(hsr("list", "--json").exits(0).out()).containsPattern("\"treeDepth\" ?: \"levels of the tree\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "missing.obj|missing.obj: no such file",
                "suop:faces=3|no such file or built-in scene",
                "soup:faces=-1|faces must be a whole number",
                "cycle --size 0x0|at least 1x1, not 0x0",
                "cycle --size 99999x99999|over the limit",
                "cycle --matrix=1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1|--matrix: the matrix is singular",
                "cycle --matrix=1,0,0,0,0,NaN,0,0,0,0,1,0,0,0,0,1|--matrix: 'NaN' is not a finite number",
                "cycle --matrix=1,2,3|needs 16 numbers, not 3",
                "cycle --matrix view.txt|view.txt: no such file",
                "cycle " + REVERSED + "|add --clip reversed",
                "cycle --eye 1,2,3 " + REVERSED + "|--matrix is the whole view",
                "cycle --clip reversed|there is none",
                "cycle --eye 1,2|not three numbers",
                "cycle --fov 200|fov must be between",
                "cycle --threads 0|--threads must be positive",
                "cycle --algorithms zbuffer|unknown algorithm 'zbuffer'",
                "cycle --algorithms newell:grid=2|grid must be on or off",
                "cycle --algorithms z-buffer:bits=7|from 8 to 32",
                "cycle --algorithms z-buffer:bits=16,depth=float|not both",
                "cycle --colour red|Unknown option"
            })
    void badInputExitsWithOneLine(String words, String cause) {
        hsr("compare " + words).isRefusedWith(cause);
    }

    @Test
    void anApproximateAlgorithmsErrorsAreReportedAndAreNoFailure() {
        assertThat(hsr("compare cycle --repeat 1 --size 200x200 --algorithms painter,z-buffer")
                        .exits(0)
                        .out())
                .contains("painter differs in", "exact image from z-buffer");
        JsonNode json = hsr("compare z-fighting --repeat 1 --size 64x48 --algorithms z-buffer:bits=8 --json")
                .exits(0)
                .json();
        assertThat(json.findValuesAsText("exact")).containsExactly("true", "false");
        assertThat(json.at("/results/1/differingPixels").asInt()).isPositive();
    }

    @Test
    void theContactSheetMarksWrongPixelsOnly(@TempDir Path folder) throws IOException {
        assumeThatCode(ContactSheet::requireFonts).doesNotThrowAnyException();
        Path file = folder.resolve("sheet.png");
        for (String algorithms : List.of("painter", "bsp,warnock,octree,ray-cast")) {
            hsr("compare cycle --repeat 1 --size 640x400 --algorithms " + algorithms + " -o", file)
                    .exits(0);
            BufferedImage sheet = ImageIO.read(file.toFile());
            int[] colours = sheet.getRGB(0, 0, sheet.getWidth(), sheet.getHeight(), null, 0, sheet.getWidth());
            assertThat(Arrays.stream(colours).anyMatch(colour -> colour == 0xFFE0002A))
                    .isEqualTo(algorithms.equals("painter"));
        }
        hsr("compare -o", file).isRefusedWith("shows one scene");
    }

    @Test
    void aFrameThatDiffersFromTheOthersIsNotLostAmongTheRepeats() {
        Algorithm racy = new Algorithm() {
            @Override
            public String name() {
                return "racy";
            }

            @Override
            public String summary() {
                return "its second frame is blank";
            }

            @Override
            public Renderer prepare(Scene scene, Job job) {
                Renderer right = Catalogue.installed().judge().algorithm().prepare(scene, job);
                AtomicInteger frames = new AtomicInteger();
                return (view, frame) -> frames.incrementAndGet() == 2 ? new IdImage(view) : right.render(view, frame);
            }
        };
        Catalogue both = Catalogue.installed().with(List.of(racy));
        assertThat(Invocation.with(both, "compare cycle --size 16x16 --repeat 3 --algorithms racy")
                        .exits(1)
                        .out())
                .contains("its frames of one view differ");
    }

    @Test
    void timesAreWarmUnlessOneRunIsAskedFor() {
        JsonNode warm = hsr("compare cycle --size 16x12 --algorithms z-buffer --json")
                .exits(0)
                .json();
        assertThat(warm.get("cold").asBoolean()).isFalse();
        assertThat(warm.at("/results/0/frames").asInt())
                .isPositive()
                .isEqualTo(warm.get("frames").asInt());
        assertThat(warm.at("/results/0/departures").asText()).contains("compared exactly");
        JsonNode cold = hsr("compare cycle --size 16x12 --algorithms z-buffer --json --repeat 1")
                .exits(0)
                .json();
        assertThat(List.of(cold.get("cold").asText(), cold.get("frames").asText()))
                .containsExactly("true", "1");
        assertThat(warm.at("/results/0/warmUp/steady").isBoolean()).isTrue();
        assertThat(warm.at("/results/0/warmUp/budgetSeconds").asDouble()).isEqualTo(1);
        assertThat(cold.at("/results/0/warmUp").isNull()).isTrue();
        assertThat(hsr("list").exits(0).out()).contains("departures: close depths are compared exactly");
    }
}
