package hsr.io.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameNamesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "./train/r_0;C:\\shots\\my shot.JPG;1305031102.175304;a.b.png = r_0;my shot;1305031102.175304;a.b",
                "../../up.png;/etc/x;..;...png;a/../;; = up;x;2;3;a;5;6",
                "a:b*.png;x\ty|z = a_b_;x_y_z",
                "rig/left/1.png;rig/right/1.png;rig/left/2.png = left_1;right_1;2",
                "p/images/1.png;q/images/1.png = p_images_1;q_images_1",
                "a.png;a.jpg;A.png = a_0;a_1;A_2"
            })
    void namesAreSafeAndDiffer(String images, String names) {
        assertThat(FrameNames.of(List.of(images.split(";", -1)))).containsExactly(names.split(";", -1));
    }

    @Test
    void namesThatStillClashAreRefused() {
        assertThatThrownBy(() -> FrameNames.of(List.of("l/1.png", "r/1.png", "l_1.png")))
                .hasMessageContaining("'l/1.png' and 'l_1.png' would both be the frame 'l_1'");
    }
}
