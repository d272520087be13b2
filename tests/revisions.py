from app.earlier_versions import earlier_versions


def earlier_version(project, document):
    return earlier_versions(project, [document])[0][0]
