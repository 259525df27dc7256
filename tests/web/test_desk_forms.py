from fieldapp.play.sync import joining


def test_the_set_up_link_makes_one_game(app):
    with app.app_context():
        path = f"/setup/{joining.new_setup_token()}"
    organiser = app.test_client()
    assert organiser.get(path).status_code == 200
    assert organiser.post(path, data={"name": "  "}).status_code == 400
    desk = organiser.post(path, data={"name": "Embers"}, follow_redirects=True)
    assert (desk.request.path, "Embers" in desk.text) == ("/desk/", True)
    assert app.test_client().post(path, data={"name": "Ashes"}).status_code == 410


def test_house_rules_are_saved_and_reach_the_players(table):
    form = {"bands": "8, 12 16", "deck": "dealt-down", "verdict_only": "on"}
    assert table.head.client.post("/desk/rules", data=form).status_code == 303
    rules = table.lucia.game["rules"]
    assert (rules["bands"], rules["deck"], rules["verdict_only"]) == (
        [8, 12, 16],
        "dealt-down",
        True,
    )


def test_an_invalid_form_names_the_field_and_keeps_what_was_typed(table):
    for bands, cause in (("10, many", "is not a whole number"), ("13, 10", "must be higher")):
        page = table.head.client.post("/desk/rules", data={"bands": bands, "deck": "reshuffled"})
        assert page.status_code == 400
        assert "Success table: " in page.text
        assert cause in page.text
        assert f'value="{bands}"' in page.text
    power = {"id": "a-new-power", "name": "command", "adds": ["Wits", "", ""]}
    page = table.head.client.post("/desk/power", data=power)
    assert (page.status_code, "already a power called" in page.text) == (409, True)
    assert 'value="command"' in page.text
    assert 'value="Wits" selected' in page.text
    assert table.lucia.game["rules"]["bands"] == [10, 13, 16, 19, 22]
