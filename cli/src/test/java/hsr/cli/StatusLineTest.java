package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class StatusLineTest {
    @Test
    void otherOutputWipesItAndIsNeverBrokenByIt() {
        StringWriter screen = new StringWriter();
        try (StatusLine status = new StatusLine(new PrintWriter(screen))) {
            PrintWriter out = status.beside(new PrintWriter(screen));
            status.show("busy\u001b");
            status.draw();
            out.print("one ");
            status.draw();
            out.print("line\n");
            status.draw();
        }
        assertThat(screen.toString()).matches("(\\[\\d+ s] busy\\?\r +\r)one line\n\\[\\d+ s] busy\\?\r +\r");
    }
}
