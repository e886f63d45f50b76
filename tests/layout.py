"""Scripts that look for what is wrong with the screen on show."""

from sitebuild.toolchain import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
AUDIT = """async () => (await axe.run()).violations
    .map(fault => `${fault.id}: ${fault.nodes.map(node => node.html + node.failureSummary)}`)"""
MISFITS = """() => [...document.querySelectorAll("#page :is(button, td, h1), dialog, dialog *")]
    .filter(node => {
        const box = node.getBoundingClientRect();
        if (!box.width || node.closest("svg, textarea, input, select")) return false;
        if (box.left < 0 || box.right > innerWidth) return true;
        if (!node.closest(".panel-body") && (box.top < 0 || box.bottom > innerHeight)) return true;
        if (node.matches("button:not(.tile)") && Math.min(box.width, box.height) < 43) return true;
        return node.matches("td, button, .panel-body") && node.scrollWidth > node.clientWidth + 1;
    }).map(node => node.outerHTML.slice(0, 99))"""
