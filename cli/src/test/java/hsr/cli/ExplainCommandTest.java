package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.io.NpyArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
    private static final String VIEW = "--size 3x3 --matrix=1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1";
    private static final String WALL = "v -4 -4 0;v 4 -4 0;v 0 4 0;f 1 2 3;";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "|face 0: no other is over this pixel",
                "f 3 2 1|face 0: it lies in exactly the same plane as face 1",
                "v -4 -4 -0.5;v 4 -4 -0.5;v 0 4 -0.5;f 4 5 6|face 1: it is nearer than face 0, by 0.500",
                "v -4 -4 1;v 4 -4 -1;v 0 4 0;f 4 5 6|face 1: it crosses face 0 at the pixel's very centre",
                "v 0 -1 -0.5;v 1 0 -0.5;v 0 1 -0.5;f 4 5 6|the top-left rule takes it in",
                "v 0 -1 -0.5;v -1 0 -0.5;v 0 1 -0.5;f 4 5 6|the top-left rule leaves it out",
                "v -4 -4 -2;v 4 -4 -2;v 0 4 -2;f 4 5 6|outside the near or far plane"
            })
    void saysWhyTheWinnerWins(String more, String reason) throws IOException {
        Path scene = Files.writeString(folder.resolve("a.obj"), (WALL + (more == null ? "" : more)).replace(';', '\n'));
        assertThat(hsr("explain --pixel 1,1 " + VIEW, scene).exits(0).out()).contains(reason);
    }

    @Test
    void anAlgorithmMaySeeNothingAtThePixel() {
        assertThat(hsr("explain piercing --size 9x7 --pixel 0,0 --algorithm painter")
                        .exits(0)
                        .out())
                .contains("painter has nothing, which is right.");
    }

    @Test
    void theWinnerIsTheImagesEverywhere() {
        Path file = folder.resolve("ids.npy");
        hsr("render piercing --size 9x7 --cull --ids", file).exits(0);
        for (int sample = 0; sample < 63; sample++) {
            JsonNode json = hsr("explain piercing --size 9x7 --cull --json --pixel " + sample % 9 + "," + sample / 9)
                    .exits(0)
                    .json();
            assertThat(json.get("winner").asDouble())
                    .isEqualTo(NpyArray.read(file).get(sample));
        }
        assertThat(hsr("explain piercing --size 9x7 --cull --pixel 4,3").out()).contains("a back face, culled");
        hsr("explain piercing --size 9x7 --pixel 9,0").isRefusedWith("from 0,0 to 8,6");
    }
}
