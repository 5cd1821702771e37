package hsr.drawing.output;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.drawing.Spot;
import hsr.drawing.geometry.Polylines;
import hsr.model.Job;
import java.util.List;
import org.junit.jupiter.api.Test;

class PenPathTest {
    @Test
    void thePenGoesToTheNearestEnd() {
        List<Spot> near = List.of(new Spot(5, 0), new Spot(1, 0));
        List<Spot> next = List.of(new Spot(6, 1), new Spot(6, 9));
        List<Spot> far = List.of(new Spot(5, 30), new Spot(0, 9));
        assertThat(PenPath.ordered(List.of(far, next, near), new Job()))
                .containsExactly(Polylines.reversed(near), next, Polylines.reversed(far));
    }
}
