package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawCommandTest {
    @TempDir
    Path folder;

    @Test
    void itWritesTheDrawingAndItsLengthsWhateverTheThreads() throws IOException {
        JsonNode json = hsr("draw piercing --view iso --hidden dashed --fill --json -o", folder.resolve("a.svg"))
                .exits(0)
                .json();
        assertThat(json.get("visibleLength").asDouble()).isGreaterThan(1000);
        assertThat(json.get("hiddenLength").asDouble()).isGreaterThan(100);
        hsr("draw piercing --view iso --hidden dashed --fill --threads 1 -o", folder.resolve("b.svg"))
                .exits(0);
        assertThat(Files.readString(folder.resolve("a.svg")))
                .contains("stroke-dasharray", "4 crossing", "id=\"face")
                .isEqualTo(Files.readString(folder.resolve("b.svg")));
    }

    /** The signs of the rows for x and y on screen. */
    @ParameterizedTest
    @CsvSource({
        "front,y,+00 0+0",
        "top,y,+00 00-",
        "right,y,00- 0+0",
        "iso,y,+0- -+-",
        "front,z,+00 00+",
        "top,z,+00 0+0",
        "right,z,0+0 00+"
    })
    void standardViewsAreParallelAndUprightInEveryCommand(String view, String up, String signs) {
        JsonNode matrix = hsr("render piercing --json --size 8x8 --view " + view + " --up " + up)
                .exits(0)
                .json()
                .get("matrix");
        assertThat(IntStream.range(0, 7)
                        .mapToObj(k -> k == 3
                                ? " "
                                : "-0+"
                                        .substring(1
                                                + (int) Math.signum(
                                                        matrix.get(k).asDouble()))
                                        .substring(0, 1))
                        .collect(Collectors.joining()))
                .isEqualTo(signs);
        assertThat(IntStream.range(12, 16).mapToObj(k -> matrix.get(k).asDouble()))
                .containsExactly(0.0, 0.0, 0.0, 1.0);
    }

    @ParameterizedTest
    @CsvSource({
        "--crease 200,crease must be",
        "--weld -1,weld is a share",
        "--page B9,is not A0 to A6",
        "--view top --fov 40,--view is a parallel view"
    })
    void badOptionsAreRefused(String options, String cause) {
        hsr("draw cycle --json " + options).isRefusedWith(cause);
    }
}
