package hsr.checking.fuzz;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Kind;
import hsr.checking.scenes.Specimen;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ViewOrderTest {
    private static final class OddSecondFrame implements Algorithm {
        @Override
        public String name() {
            return "odd-second-frame";
        }

        @Override
        public String summary() {
            return "Draws nothing, but for one sample in its second frame.";
        }

        @Override
        public Renderer prepare(Scene scene, Job job) {
            AtomicInteger frames = new AtomicInteger();
            return (view, any) -> {
                IdImage image = new IdImage(view);
                image.set(0, 0, frames.incrementAndGet() == 2 ? 0 : IdImage.NOTHING);
                return image;
            };
        }
    }

    @Test
    void noFrameGoesUnjudged() {
        Specimen specimen = Kind.EXTREME_SCALES.generate(1);
        for (int seed = 0; seed < 8; seed++) {
            Dice dice = new Dice(seed);
            assertThatThrownBy(
                            () -> InvarianceLaws.viewOrder(new Transcript(new OddSecondFrame(), 60, 1), specimen, dice))
                    .isInstanceOf(Violation.class)
                    .hasMessageContaining("first frame");
        }
    }
}
